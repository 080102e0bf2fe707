"""The live stage: `session` answers the requests of the ES modules in `web`, through `component`."""
