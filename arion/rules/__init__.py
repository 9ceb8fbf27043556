"""The mechanics, one to a module. They change the state and report events."""
