"""The contact-report workflows, free of Rasa. `watch.Watch` is the way in."""
