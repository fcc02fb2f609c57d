"""Bots that play whole campaigns, and what they found."""
