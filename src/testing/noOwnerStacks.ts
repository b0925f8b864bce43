import React from 'react';

/** For its warnings, React takes a stack trace of each new element until a count is full. That is a sixth of a test. */
export function skipOwnerStacks(): void {
  const internals = React['__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE'];
  Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
}
