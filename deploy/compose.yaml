# Two replicas behind HAProxy, on http://localhost:8080.
name: puzzled

x-replica: &replica
  build: ..
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  environment:
    PUZZLED_ACCESS_LOG: "true"
    PUZZLED_CLIENT_HEADER: X-Forwarded-For
  # puzzled sizes its workers and its memory budget from these.
  deploy:
    resources:
      limits:
        cpus: "2"
        memory: 768M

services:
  replica-one: *replica
  replica-two: *replica
  balancer:
    image: haproxy:lts-alpine
    read_only: true
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    depends_on:
      replica-one: { condition: service_healthy }
      replica-two: { condition: service_healthy }
