"""What a campaign is: its schema, and how it is loaded."""
