import { eq, sql } from "drizzle-orm";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { signInAttempts } from "@/db/schema/hub";
import { AppError } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/limits";
import type { Context } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { hashSecret } from "./secrets";

type Rate = "signInsPerMinute" | "writesPerMinute" | "reportsPerMinute";

/** One account from any address, or any account from one address, gets this many times the limit. */
const WIDER_LIMIT_FACTOR = 10;

function rateExceeded(rate: Rate, value: number, limit: number, waitMs: number): AppError {
  const { setting, unit } = LIMITS[rate];
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  const message = `That makes ${value} ${unit}; the limit is ${limit} (${setting}). Try again in ${retryAfter} s.`;
  return new AppError("rate_limited", "rate_limited", message, { value, limit, setting, retryAfter });
}

/** Counts an attempt before its password is checked. The result takes it back, for one that succeeded. */
export async function countSignIn(ctx: Context, email: string): Promise<() => Promise<void>> {
  const { db, config } = ctx.hub;
  const limit = config.limits.signInsPerMinute;
  const budgets = [
    { key: hashSecret(`pair ${email} ${ctx.address}`), limit },
    { key: hashSecret(`account ${email}`), limit: limit * WIDER_LIMIT_FACTOR },
    { key: hashSecret(`address ${ctx.address}`), limit: limit * WIDER_LIMIT_FACTOR },
  ];
  const { count, expiresAt } = signInAttempts;
  const nextMinute = sql`now() + interval '1 minute'`;
  for (const budget of budgets) {
    const [row] = await db
      .insert(signInAttempts)
      .values({ key: budget.key, count: 1, expiresAt: nextMinute })
      .onConflictDoUpdate({
        target: signInAttempts.key,
        set: {
          count: sql`case when ${expiresAt} > now() then ${count} + 1 else 1 end`,
          expiresAt: sql`case when ${expiresAt} > now() then ${expiresAt} else ${nextMinute} end`,
        },
      })
      .returning();
    if (row && row.count > budget.limit) {
      throw rateExceeded("signInsPerMinute", row.count, budget.limit, row.expiresAt.getTime() - Date.now());
    }
  }
  return async () => {
    for (const { key } of budgets) {
      await db
        .update(signInAttempts)
        .set({ count: sql`${count} - 1` })
        .where(eq(signInAttempts.key, key));
    }
  };
}

const limiters = new WeakMap<Hub, Map<Rate, RateLimiterMemory>>();

/** Counted by each replica alone: it guards against runaway scripts, and need not be exact. */
export async function countAgainst(hub: Hub, rate: Rate, caller: string): Promise<void> {
  const limit = hub.config.limits[rate];
  const byRate = limiters.get(hub) ?? new Map<Rate, RateLimiterMemory>();
  const limiter = byRate.get(rate) ?? new RateLimiterMemory({ points: limit, duration: 60 });
  limiters.set(hub, byRate.set(rate, limiter));
  try {
    await limiter.consume(caller);
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    throw rateExceeded(rate, refusal.consumedPoints, limit, refusal.msBeforeNext);
  }
}

export function countWrite({ hub, actor, address }: Context): Promise<void> {
  return countAgainst(hub, "writesPerMinute", actor?.credential.id ?? `address ${address}`);
}
