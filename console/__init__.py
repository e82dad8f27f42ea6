"""The contact-report assistant's page in the browser."""
