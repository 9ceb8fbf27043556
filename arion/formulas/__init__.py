"""Pure functions of what a player can know. The rules and the bot share this one copy of each."""
