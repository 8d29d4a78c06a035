/** Starts Swagger UI on /docs. Its validator badge is off, because it would call another host. */

/** Swagger UI's own filter looks only at tags, and minds their case. */
function matching(tags, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);
  const matches = (tag) => (found) => {
    const texts = ["summary", "description"].map((part) => found.getIn(["operation", part]));
    const all = [tag, found.get("path"), ...texts].join(" ").toLowerCase();
    return words.every((word) => all.includes(word));
  };
  return tags
    .map((group, tag) => group.update("operations", (found) => found.filter(matches(tag))))
    .filter((group) => group.get("operations").size > 0);
}

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  filter: true,
  plugins: [() => ({ fn: { opsFilter: matching } })],
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  validatorUrl: null,
});
