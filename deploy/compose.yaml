# Two replicas behind nginx, on port 8080: docker compose -f deploy/compose.yaml up --build
name: uvad

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *locked-down
  build: ..
  mem_limit: 1g # half of it becomes --max-memory

services:
  uvad-1: *replica
  uvad-2: *replica

  nginx:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:stable-alpine
    mem_limit: 512m
    # It keeps a body here, to send it again to another replica. This counts against mem_limit, and
    # when it is full a request gets 503.
    tmpfs: ["/tmp:size=256m,mode=1777"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    ports: ["8080:8080"]
    depends_on:
      uvad-1: { condition: service_healthy }
      uvad-2: { condition: service_healthy }
