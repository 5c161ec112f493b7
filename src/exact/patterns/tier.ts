// Apart from the layouts, so that checking an option does not load them.
export const TIERS = ["small", "medium", "large", "huge"] as const;
export type Tier = (typeof TIERS)[number];
