# From the project's root: docker build -f docs/deploy/Dockerfile -t riposte .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /riposte . && mkdir /data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /riposte /riposte
COPY --from=build --chown=nonroot:nonroot /data /data
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/riposte"]
