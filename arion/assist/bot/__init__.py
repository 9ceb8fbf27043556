"""A bot that plays whole games, through the same commands and views as a person.

It has the manuals by heart: once a view names a kind of monster or item, it may look that kind up.
Each of its habits is a function that acts if it has cause to, and says whether it did. `plan` lists
them, the most pressing first.
"""
