"""The contact-report assistant's custom actions."""
