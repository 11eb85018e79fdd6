"""Web pages, to send or to print. Import this folder only when one is asked for."""
