"""The figures that /metrics serves."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_BUCKETS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

registry = CollectorRegistry()
ProcessCollector(registry=registry)

rooms = Gauge("domino_party_rooms", "Rooms running on this server", registry=registry)
connections = Gauge("domino_party_connections", "Open connections", registry=registry)
moves = Counter("domino_party_moves", "Steps made, by anyone", registry=registry)
refusals = Counter("domino_party_refusals", "Errors sent", ["code"], registry=registry)
save_seconds = Histogram(
    "domino_party_save_seconds", "Time of a write to the store", buckets=_BUCKETS, registry=registry
)
loop_lag_seconds = Histogram(
    "domino_party_loop_lag_seconds", "How late timers fire", buckets=_BUCKETS, registry=registry
)
