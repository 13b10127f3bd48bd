"""What people write and what they are told: reading input, and the catalogues of messages."""
