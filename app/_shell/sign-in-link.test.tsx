import { usePathname } from "next/navigation";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { SignInLink } from "./sign-in-link";

vi.mock("next/navigation", () => ({ usePathname: vi.fn() }));

test.each([
  ["/packages/core/notes", "/sign-in?next=%2Fpackages%2Fcore%2Fnotes"],
  ["/forgot-password", "/sign-in"],
  ["/reset/secret", "/sign-in"],
])("on %s it leads to %s", (pathname, href) => {
  vi.mocked(usePathname).mockReturnValue(pathname);
  expect(renderToStaticMarkup(<SignInLink />)).toContain(`href="${href}"`);
});
