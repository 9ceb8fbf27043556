<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="arion" tilewidth="32" tileheight="32" tilecount="100" columns="8">
 <image source="arion.png" width="256" height="416"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="door"/>
 <tile id="3" type="secret_door"/>
 <tile id="4" type="ladder_up"/>
 <tile id="5" type="ladder_down"/>
 <tile id="6" type="water"/>
 <tile id="7" type="pillar"/>
 <tile id="8" type="gate"/>
 <tile id="9" type="open_door"/>
 <tile id="10" type="broken_door"/>
 <tile id="11" type="magma"/>
 <tile id="12" type="quartz"/>
 <tile id="13" type="rich_magma"/>
 <tile id="14" type="rich_quartz"/>
 <tile id="15" type="target"/>
 <tile id="16" type="start">
  <properties>
   <property name="facing" propertytype="Facing" value="north"/>
   <property name="label" value=""/>
  </properties>
 </tile>
 <tile id="17" type="start">
  <properties>
   <property name="facing" propertytype="Facing" value="east"/>
   <property name="label" value=""/>
  </properties>
 </tile>
 <tile id="18" type="start">
  <properties>
   <property name="facing" propertytype="Facing" value="south"/>
   <property name="label" value=""/>
  </properties>
 </tile>
 <tile id="19" type="start">
  <properties>
   <property name="facing" propertytype="Facing" value="west"/>
   <property name="label" value=""/>
  </properties>
 </tile>
 <tile id="20" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="none"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
  </properties>
 </tile>
 <tile id="21" type="item">
  <properties>
   <property name="armour_bonus" type="int" value="0"/>
   <property name="boost" type="int" value="0"/>
   <property name="charges" type="int" value="-1"/>
   <property name="count" type="int" value="1"/>
   <property name="cursed" type="bool" value="false"/>
   <property name="ego" propertytype="Ego" value="none"/>
   <property name="kind" propertytype="ItemKind" value="any"/>
   <property name="prize" type="bool" value="false"/>
   <property name="to_damage" type="int" value="0"/>
   <property name="to_hit" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="22" type="chest">
  <properties>
   <property name="boost" type="int" value="0"/>
   <property name="locked" type="bool" value="false"/>
   <property name="trap" propertytype="ChestTrap" value="none"/>
  </properties>
 </tile>
 <tile id="23" type="trap">
  <properties>
   <property name="hidden" type="bool" value="true"/>
   <property name="kind" propertytype="TrapKind" value="any"/>
  </properties>
 </tile>
 <tile id="24" type="shop">
  <properties>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="kind" propertytype="ShopKind" value="pedlar"/>
  </properties>
 </tile>
 <tile id="25" type="sign">
  <properties>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="26" type="light">
  <properties>
   <property name="bare" type="bool" value="false"/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="radius" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" propertytype="PropKind" value="bones"/>
   <property name="spent" type="bool" value="false"/>
   <property name="step" type="int" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="28" type="lock">
  <properties>
   <property name="label" value="iron"/>
  </properties>
 </tile>
 <tile id="29" type="key">
  <properties>
   <property name="label" value="iron"/>
  </properties>
 </tile>
 <tile id="30" type="lever">
  <properties>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
   <property name="toggles" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="31" type="plate">
  <properties>
   <property name="held_by" propertytype="Weight" value="none"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="step" type="int" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="32" type="teleporter">
  <properties>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="33" type="exit">
  <properties>
   <property name="area" propertytype="Area" value="none"/>
   <property name="map" type="file" value=""/>
   <property name="scene" value=""/>
   <property name="start" value=""/>
  </properties>
 </tile>
 <tile id="34" type="jam">
  <properties>
   <property name="spikes" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="35" type="deep_water"/>
 <tile id="36" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="cobbles"/>
  </properties>
 </tile>
 <tile id="37" type="beat"/>
 <tile id="38" type="masker">
  <properties>
   <property name="kind" propertytype="MaskerKind" value="falls"/>
   <property name="radius" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="39" type="item">
  <properties>
   <property name="armour_bonus" type="int" value="0"/>
   <property name="boost" type="int" value="0"/>
   <property name="charges" type="int" value="-1"/>
   <property name="count" type="int" value="1"/>
   <property name="cursed" type="bool" value="false"/>
   <property name="ego" propertytype="Ego" value="none"/>
   <property name="kind" propertytype="ItemKind" value="any"/>
   <property name="prize" type="bool" value="true"/>
   <property name="to_damage" type="int" value="0"/>
   <property name="to_hit" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="40" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="north"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
  </properties>
 </tile>
 <tile id="41" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="east"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
  </properties>
 </tile>
 <tile id="42" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="south"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
  </properties>
 </tile>
 <tile id="43" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="west"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
  </properties>
 </tile>
 <tile id="44" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="gravel"/>
  </properties>
 </tile>
 <tile id="45" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="bones"/>
  </properties>
 </tile>
 <tile id="46" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="moss"/>
  </properties>
 </tile>
 <tile id="47" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="carpet"/>
  </properties>
 </tile>
 <tile id="48" type="monster">
  <properties>
   <property name="asleep" type="bool" value="false"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="facing" propertytype="Post" value="none"/>
   <property name="kind" propertytype="MonsterKind" value="dredger"/>
  </properties>
 </tile>
 <tile id="49" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="oil"/>
  </properties>
 </tile>
 <tile id="50" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="web"/>
  </properties>
 </tile>
 <tile id="51" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="dead_magic"/>
  </properties>
 </tile>
 <tile id="52" type="pit">
  <properties>
   <property name="arion" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53" type="person">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="kind" propertytype="Person" value="nobody"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="54" type="button">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="once" type="bool" value="false"/>
   <property name="step" type="int" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="55" type="alcove">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="keeps" type="bool" value="false"/>
   <property name="takes" propertytype="ItemKind" value="any"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="56" type="area">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="once" type="bool" value="true"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="57" type="death">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="58" type="ear">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="loudness" type="int" value="2"/>
   <property name="once" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="59" type="riddle">
  <properties>
   <property name="answer" value=""/>
   <property name="arion" type="bool" value="true"/>
   <property name="choices" value=""/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="otherwise" type="object" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="60" type="flag">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="flag" value=""/>
   <property name="inverted" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="61" type="timer">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="clock" value=""/>
   <property name="hidden" type="bool" value="false"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="label" value=""/>
   <property name="repeats" type="bool" value="false"/>
   <property name="running" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
   <property name="turns" type="int" value="10"/>
   <property name="wait" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="62" type="counter">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="count" type="int" value="3"/>
   <property name="once" type="bool" value="true"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="63" type="all">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="once" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="64" type="any">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="count" type="int" value="1"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="once" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="65" type="sequence">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="otherwise" type="object" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="target2" type="object" value="0"/>
   <property name="target3" type="object" value="0"/>
   <property name="target4" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="66" type="open">
  <properties>
   <property name="arion" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="close">
  <properties>
   <property name="arion" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="toggle">
  <properties>
   <property name="arion" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="trapdoor">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="hidden" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="70" type="lamp">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="bare" type="bool" value="false"/>
   <property name="facing" propertytype="WallSide" value="any"/>
   <property name="radius" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="71" type="spawn">
  <properties>
   <property name="alert" type="bool" value="true"/>
   <property name="arion" type="bool" value="true"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="0"/>
   <property name="kind" propertytype="MonsterKind" value="any"/>
   <property name="once" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72" type="teleport">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="facing" propertytype="WallSide" value="any"/>
  </properties>
 </tile>
 <tile id="73" type="sound">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="caption" value=""/>
   <property name="file" type="file" value=""/>
   <property name="loudness" type="int" value="12"/>
   <property name="sound" propertytype="Sound" value="clatter"/>
  </properties>
 </tile>
 <tile id="74" type="message">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="once" type="bool" value="true"/>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="75" type="give">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="boost" type="int" value="0"/>
   <property name="count" type="int" value="1"/>
   <property name="key" value=""/>
   <property name="kind" propertytype="ItemKind" value="any"/>
   <property name="once" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="76" type="spring">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="kind" propertytype="TrapKind" value="any"/>
   <property name="once" type="bool" value="false"/>
   <property name="radius" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="77" type="set_flag">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="flag" value=""/>
   <property name="value" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="78" type="end">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="scene" value=""/>
  </properties>
 </tile>
 <tile id="79" type="zone">
  <properties>
   <property name="arion" type="bool" value="true"/>
   <property name="depth" type="int" value="1"/>
   <property name="name" value=""/>
   <property name="region" propertytype="Region" value="meadow"/>
  </properties>
 </tile>
 <tile id="80" type="entrance">
  <properties>
   <property name="adventure" value=""/>
   <property name="arion" type="bool" value="true"/>
   <property name="kind" propertytype="PropKind" value="sheepfold"/>
  </properties>
 </tile>
 <tile id="81" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="road"/>
  </properties>
 </tile>
 <tile id="82" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="grass"/>
  </properties>
 </tile>
 <tile id="83" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="leaf_litter"/>
  </properties>
 </tile>
 <tile id="84" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="needles"/>
  </properties>
 </tile>
 <tile id="85" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="heather"/>
  </properties>
 </tile>
 <tile id="86" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="mire"/>
  </properties>
 </tile>
 <tile id="87" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="sand"/>
  </properties>
 </tile>
 <tile id="88" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="shingle"/>
  </properties>
 </tile>
 <tile id="89" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="flagstones"/>
  </properties>
 </tile>
 <tile id="90" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="boardwalk"/>
  </properties>
 </tile>
 <tile id="91" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="hedge"/>
  </properties>
 </tile>
 <tile id="92" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="thicket"/>
  </properties>
 </tile>
 <tile id="93" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="pines"/>
  </properties>
 </tile>
 <tile id="94" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="reeds"/>
  </properties>
 </tile>
 <tile id="95" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="crag"/>
  </properties>
 </tile>
 <tile id="96" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="ruin_wall"/>
  </properties>
 </tile>
 <tile id="97" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="town_wall"/>
  </properties>
 </tile>
 <tile id="98" type="surface">
  <properties>
   <property name="kind" propertytype="SurfaceKind" value="open_sea"/>
  </properties>
 </tile>
 <tile id="99" type="flood">
  <properties>
   <property name="arion" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
