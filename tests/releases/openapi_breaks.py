"""Finds what in a new OpenAPI document would break a client that was written for an old one."""

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


class Comparison:
    def __init__(self, old, new):
        self.documents, self.seen = (old, new), set()

    def breaks(self):
        old, new = self.documents
        for path, methods in old["paths"].items():
            for method, operation in methods.items():
                if current := new["paths"].get(path, {}).get(method):
                    yield from self.operation(f"{method} {path}", operation, current)
                else:
                    yield f"{method} {path} is gone"

    def operation(self, where, old, new):
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another operationId"
        yield from self.schema(
            where, *(_as_object(o.get("parameters", ())) for o in (old, new)), True
        )
        if "requestBody" in old:
            yield from self.content(where, old["requestBody"], new.get("requestBody", {}), True)
        for status, response in old["responses"].items():
            current = new["responses"].get(status, {})
            yield from self.content(f"{where} {status}", response, current, False)
            if not current:
                yield f"{where} has lost its {status}"

    def content(self, where, old, new, sent):
        old, new = self.resolved(old, new)
        for media_type, described in old.get("content", {}).items():
            if not described and " 400" in where:
                continue  # No client could rely on an error's body that had no schema.
            if media_type not in new.get("content", {}):
                yield f"{where} has lost {media_type}"
            elif "schema" in described:
                current = new["content"][media_type]["schema"]
                yield from self.schema(where, described["schema"], current, sent)

    def resolved(self, *nodes):
        for document, node in zip(self.documents, nodes, strict=True):
            for step in node["$ref"].split("/")[1:] if "$ref" in node else ():
                node = document = document[step]
            yield node

    def schema(self, where, old, new, sent):
        """What is sent may only be widened, and what is answered may only be narrowed."""
        if "$ref" in old and "$ref" in new:
            if (old["$ref"], new["$ref"]) in self.seen:
                return
            self.seen.add((old["$ref"], new["$ref"]))
            if old["$ref"] != new["$ref"]:
                yield f"{where} has another schema name"
        old_forms, new_forms = self.forms(old, 0), self.forms(new, 1)
        if lost := old_forms.keys() - new_forms if sent else new_forms.keys() - old_forms:
            yield f"{where} {'no longer takes' if sent else 'can now be'} {sorted(map(str, lost))}"
        for kind in old_forms.keys() & new_forms:
            pair = old_forms[kind], new_forms[kind]
            compare = self.schema if "anyOf" in old and "$ref" in pair[0] else self.form
            yield from compare(where, *pair, sent)

    def forms(self, schema, side):
        """The members of a union, by their JSON type."""
        members = schema.get("anyOf", [schema])
        flat = [inner for member in members for inner in member.get("anyOf", [member])]
        return {
            list(self.resolved(*[m if n == side else {} for n in (0, 1)]))[side].get("type"): m
            for m in flat
        }

    def form(self, where, old, new, sent):
        old, new = self.resolved(old, new)
        if "enum" in new and (lost := set(old.get("enum", ["anything"] * sent)) - set(new["enum"])):
            yield f"{where} has lost the values {sorted(lost)}"
        required = [set(schema.get("required", ())) for schema in (old, new)]
        if changed := required[1] - required[0] if sent else required[0] - required[1]:
            yield f"{where} changes whether these are required: {sorted(changed)}"
        for bound in LOWER_BOUNDS + UPPER_BOUNDS if sent else ():
            sign = 1 if bound in LOWER_BOUNDS else -1
            if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
                yield f"{where} has a tighter {bound}"
        if "items" in old:
            yield from self.schema(f"{where}[]", old["items"], new["items"], sent)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(f"{where}.{name}", field, new["properties"][name], sent)
            else:
                yield f"{where}.{name} is gone"


def _as_object(parameters):
    return {
        "type": "object",
        "properties": {parameter["name"]: parameter["schema"] for parameter in parameters},
        "required": [parameter["name"] for parameter in parameters if parameter.get("required")],
    }


def breaks(old, new):
    return list(Comparison(old, new).breaks())
