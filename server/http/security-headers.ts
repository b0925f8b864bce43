import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

export const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: [SELF],
      // The camera's barcode decoder is WebAssembly.
      scriptSrc: [SELF, "'wasm-unsafe-eval'"],
      // MUI writes its styles into the page as it renders.
      styleSrc: [SELF, "'unsafe-inline'"],
      // Images are fetched with the bearer header and shown from memory.
      imgSrc: [SELF, 'blob:', 'data:'],
      // So are papers, and a tab or frame that shows one inherits this policy.
      objectSrc: ['blob:'],
      frameSrc: ['blob:'],
      fontSrc: [SELF, 'data:'],
      baseUri: [NONE],
      formAction: [SELF],
      frameAncestors: [NONE],
    },
  },
  frameguard: { action: 'deny' },
  // HTTPS ends at a proxy, which knows whether the whole domain has it.
  hsts: false,
});
