"""The companion as a static site: `referee site` builds it, and `host` runs it in the player's browser."""
