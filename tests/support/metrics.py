import httpx2
from prometheus_client.parser import text_string_to_metric_families


def metric(server, name, **labels):
    """The sum of a server's samples that have these labels."""
    families = text_string_to_metric_families(httpx2.get(f"{server.url}/metrics", timeout=30).text)
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())
