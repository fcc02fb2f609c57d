"""What to say and what may be said. All wording comes from the language files."""
