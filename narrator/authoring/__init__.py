"""Tools for pack writers: checking, a starter pack and simulated play."""
