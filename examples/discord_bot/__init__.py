"""A Discord bot for any number of servers. docs/bots.md says how to run it."""
