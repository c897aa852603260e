import { expect } from "vitest";

export const refusedAs = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });
