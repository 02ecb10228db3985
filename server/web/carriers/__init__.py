"""What carries a connection: a WebSocket, or plain HTTP."""
