"""Small Rasa bots that use Proword. Each folder is a project of its own."""
