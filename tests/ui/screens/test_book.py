def test_the_diary_opens_at_each_page_in_turn_and_takes_no_time(scene, home):
    player = scene("###", "#@#", "###")
    pages = list(home.content.diary.values())[:2]
    player.play.session.game.state.knowledge.pages += [page.id for page in pages]
    player.press("B")
    titles = [player.gui.top.page.title]
    player.press("keypad 2")
    titles.append(player.gui.top.page.title)
    player.press("keypad 0")
    assert [title.lower() for title in titles] == [page.name.lower() for page in pages]
    assert (player.screen, player.view.turn) == ("PlayScreen", 0)
