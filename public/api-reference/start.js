/** To open one call, the resolver for OpenAPI 3.1 spends seconds on the whole document. That for 3.0 follows the same `$ref`s. */
const quickResolver = ({ fn: { resolveSubtree } }) => ({
  fn: { resolveSubtree: (spec, ...rest) => resolveSubtree({ ...spec, openapi: '3.0.3' }, ...rest) },
});

window.SwaggerUIBundle({
  url: '/api-reference/openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  filter: true,
  docExpansion: 'none',
  defaultModelsExpandDepth: 0,
  // By default it would send the document's address to swagger.io.
  validatorUrl: null,
  plugins: [quickResolver],
});
