"""One function for each verb: it asks for what is missing, and then calls the rules."""
