/** An object goes as JSON and a string as markup. With no status, the connection is cut. */
export class Answer extends Error {
  readonly status?: number;
  readonly body: object | string;

  constructor(status?: number, body: object | string = '') {
    super(`HTTP ${status}`);
    this.status = status;
    this.body = body;
  }
}

export function success(payload: object = {}): Answer {
  return new Answer(200, { errorCode: null, description: null, ...payload });
}

export function badRequest(code: string, text: string): Answer {
  return new Answer(400, { code: 400, message: code, data: text });
}

export function errorAs200(errorCode: string, description: string): Answer {
  return new Answer(200, { errorCode, description });
}

export function serverError(message = 'GENERAL'): Answer {
  return new Answer(500, { error: 'Internal Server Error', message });
}

export function gatewayError(): Answer {
  return new Answer(504, '<html><body><h1>504 Gateway Time-out</h1></body></html>');
}

export function noAnswer(): Answer {
  return new Answer();
}
