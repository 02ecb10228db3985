"""HTTP and WebSockets: everything between a browser and a room."""
