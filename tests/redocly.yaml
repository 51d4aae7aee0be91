extends: [recommended-strict]
rules:
  info-license: off # the project names no licence
  operation-4xx-response: off # the service's own routes have only the default error
  no-path-trailing-slash: off # /docs/ leads to /docs
  no-empty-servers: error
  no-server-example.com: off # generated clients need an address that works
