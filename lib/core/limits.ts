import { AppError } from "./errors";

const KiB = 1024;
const MiB = 1024 * KiB;

/** Every limit, with the setting that changes it. */
export const LIMITS = {
  uploadBytes: { setting: "SKILLCRIB_MAX_UPLOAD_BYTES", default: 256 * MiB, unit: "bytes" },
  unpackedBytes: { setting: "SKILLCRIB_MAX_UNPACKED_BYTES", default: 512 * MiB, unit: "bytes" },
  uploadEntries: { setting: "SKILLCRIB_MAX_UPLOAD_ENTRIES", default: 20_000, unit: "entries" },
  packageBytes: { setting: "SKILLCRIB_MAX_PACKAGE_BYTES", default: 128 * MiB, unit: "bytes" },
  packageFiles: { setting: "SKILLCRIB_MAX_PACKAGE_FILES", default: 5000, unit: "files" },
  packageItems: { setting: "SKILLCRIB_MAX_PACKAGE_ITEMS", default: 10_000, unit: "items" },
  fileBytes: { setting: "SKILLCRIB_MAX_FILE_BYTES", default: 32 * MiB, unit: "bytes" },
  pathBytes: { setting: "SKILLCRIB_MAX_PATH_BYTES", default: 240, unit: "bytes" },
  pathDepth: { setting: "SKILLCRIB_MAX_PATH_DEPTH", default: 32, unit: "levels" },
  frontmatterBytes: { setting: "SKILLCRIB_MAX_FRONTMATTER_BYTES", default: 64 * KiB, unit: "bytes" },
  manifestBytes: { setting: "SKILLCRIB_MAX_MANIFEST_BYTES", default: 4 * MiB, unit: "bytes" },
  nesting: { setting: "SKILLCRIB_MAX_NESTING", default: 64, unit: "levels" },
  yamlAliases: { setting: "SKILLCRIB_MAX_YAML_ALIASES", default: 100, unit: "aliases" },
  fetchSeconds: { setting: "SKILLCRIB_MAX_FETCH_SECONDS", default: 300, unit: "seconds" },
  signInsPerMinute: { setting: "SKILLCRIB_MAX_SIGN_INS_PER_MINUTE", default: 10, unit: "attempts a minute" },
  reportsPerMinute: { setting: "SKILLCRIB_MAX_REPORTS_PER_MINUTE", default: 1200, unit: "reports a minute" },
  writesPerMinute: { setting: "SKILLCRIB_MAX_WRITES_PER_MINUTE", default: 600, unit: "writes a minute" },
} as const;

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

/** Reads each limit from its setting. The hub and the client pass their environment. */
export function limitsFrom(settings: Readonly<Record<string, string | undefined>>): Limits {
  const read = (name: LimitName): number => {
    const { setting, default: fallback } = LIMITS[name];
    const text = settings[setting]?.trim();
    if (!text) return fallback;
    if (!/^[1-9]\d{0,14}$/.test(text)) {
      throw new AppError(
        "invalid",
        "invalid_setting",
        `${setting} must be a whole number above 0, not "${text}".`,
      );
    }
    return Number(text);
  };
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, read(name)])) as Record<LimitName, number>;
}

export const DEFAULT_LIMITS = limitsFrom({});

/** The refusal for a value past a limit. `subject` is a path, or words such as "The upload". */
export function limitExceeded(limits: Limits, name: LimitName, subject: string, value: number): AppError {
  const { setting, unit } = LIMITS[name];
  const limit = limits[name];
  const count = (n: number) => n.toLocaleString("en-US");
  return new AppError(
    "too_large",
    "limit_exceeded",
    `${subject} reaches ${count(value)} ${unit}; the limit is ${count(limit)} (${setting}).`,
    { value, limit, setting },
  );
}

export function enforceLimit(limits: Limits, name: LimitName, subject: string, value: number): void {
  if (value > limits[name]) throw limitExceeded(limits, name, subject, value);
}
