"""What each effect of the data files does. Every one returns whether the party noticed it."""
