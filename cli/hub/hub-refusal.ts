/** The hub's own refusal, with its stable code. */
export class HubRefusal extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}
