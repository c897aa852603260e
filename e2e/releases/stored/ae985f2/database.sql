-- PostgreSQL database dump
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA drizzle;


CREATE FUNCTION public.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'The audit log is append-only: % is refused.', TG_OP USING ERRCODE = 'insufficient_privilege';
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);


CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;


CREATE TABLE public.acceptances (
    version_id uuid NOT NULL,
    target text NOT NULL,
    note_id text NOT NULL,
    accepted_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.accepted_findings (
    package_id uuid NOT NULL,
    finding_id text NOT NULL,
    reason text,
    accepted_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.allotted_names (
    collection_id uuid NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    package_id uuid NOT NULL,
    own_name text NOT NULL
);


CREATE TABLE public.analyses (
    version_id uuid NOT NULL,
    revision integer NOT NULL,
    analysis json NOT NULL,
    model json NOT NULL,
    inspection json NOT NULL
);


CREATE TABLE public.announcements (
    id bigint NOT NULL,
    batch text NOT NULL,
    type text NOT NULL,
    version_id uuid NOT NULL,
    actor_id uuid,
    reason text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE SEQUENCE public.announcements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.announcements_id_seq OWNED BY public.announcements.id;


CREATE TABLE public.api_tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    name text NOT NULL,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    scopes text[] NOT NULL,
    team_id uuid,
    made_by uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    made_with uuid
);


CREATE TABLE public.approvals (
    version_id uuid NOT NULL,
    team_id uuid NOT NULL,
    reviewer_id uuid NOT NULL,
    standing text NOT NULL,
    override text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.audit_events (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    action text NOT NULL,
    actor_id uuid,
    credential text,
    address text,
    team_id uuid,
    subject text NOT NULL,
    digest text,
    details json NOT NULL
);


CREATE SEQUENCE public.audit_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.audit_events_id_seq OWNED BY public.audit_events.id;


CREATE TABLE public.blobs (
    sha256 text NOT NULL,
    size integer NOT NULL,
    leased_until timestamp with time zone
);


CREATE TABLE public.bundles (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version_id uuid NOT NULL,
    target text NOT NULL,
    form text NOT NULL,
    status text NOT NULL,
    revision integer NOT NULL,
    digest text NOT NULL,
    zip_sha256 text NOT NULL,
    verdict text NOT NULL,
    losses json NOT NULL,
    runs json NOT NULL,
    skills json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.change_counter (
    id integer DEFAULT 1 NOT NULL,
    count bigint NOT NULL,
    erased_at bigint DEFAULT 0 NOT NULL,
    CONSTRAINT change_counter_one_row CHECK ((id = 1))
);


CREATE TABLE public.collection_entries (
    collection_id uuid NOT NULL,
    package_id uuid NOT NULL,
    kind text NOT NULL,
    value text NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.collections (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    team_id uuid NOT NULL,
    name text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    visibility text DEFAULT 'team'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone
);


CREATE TABLE public.comments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version_id uuid NOT NULL,
    thread_id uuid,
    path text,
    line integer,
    body text NOT NULL,
    author_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    resolved_at timestamp with time zone
);


CREATE TABLE public.device_logins (
    code text NOT NULL,
    secret_hash text NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    address text,
    state text DEFAULT 'pending'::text NOT NULL,
    user_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.draft_files (
    draft_id uuid NOT NULL,
    path text NOT NULL,
    mode text NOT NULL,
    sha256 text,
    bytes bytea
);


CREATE TABLE public.drafts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    team_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    base_version_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.evidence (
    id bigint NOT NULL,
    version_id uuid NOT NULL,
    target text NOT NULL,
    release text NOT NULL,
    bundle_digest text NOT NULL,
    loaded boolean NOT NULL,
    detail text NOT NULL,
    reported_by uuid NOT NULL,
    reported_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE SEQUENCE public.evidence_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.evidence_id_seq OWNED BY public.evidence.id;


CREATE TABLE public.feedback (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version_id uuid NOT NULL,
    author_id uuid NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    answer text,
    closed_by uuid,
    closed_at timestamp with time zone
);


CREATE TABLE public.follows (
    package_id uuid NOT NULL,
    user_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.group_mappings (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    source text NOT NULL,
    "group" text NOT NULL,
    team_id uuid,
    role text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.hub_settings (
    id integer DEFAULT 1 NOT NULL,
    session_secret text NOT NULL,
    allow_passwords boolean DEFAULT true NOT NULL,
    setup_secret text,
    allow_public boolean DEFAULT false NOT NULL,
    policy_floor json DEFAULT '{}'::json NOT NULL,
    CONSTRAINT hub_settings_one_row CHECK ((id = 1))
);


CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    provider text NOT NULL,
    user_id uuid NOT NULL,
    groups text[] NOT NULL,
    last_used_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.integration_health (
    name text NOT NULL,
    path text,
    last_worked_at timestamp with time zone,
    last_failed_at timestamp with time zone,
    cause text,
    failures_in_a_row integer DEFAULT 0 NOT NULL
);


CREATE TABLE public.inventory (
    version_id uuid NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    fingerprint text NOT NULL,
    path text NOT NULL,
    line integer,
    command text NOT NULL,
    "when" text NOT NULL,
    event text,
    programs text[] NOT NULL,
    hosts text[] NOT NULL
);


CREATE TABLE public.invitations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    secret_hash text NOT NULL,
    team_id uuid NOT NULL,
    role text NOT NULL,
    email text,
    created_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    made_with uuid
);


CREATE TABLE public.jobs (
    id bigint NOT NULL,
    kind text NOT NULL,
    payload json NOT NULL,
    key text,
    lane text DEFAULT ''::text NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    every_seconds double precision,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    failed_at timestamp with time zone
);


CREATE SEQUENCE public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.jobs_id_seq OWNED BY public.jobs.id;


CREATE TABLE public.last_looks (
    user_id uuid NOT NULL,
    package_id uuid NOT NULL,
    version_id uuid NOT NULL
);


CREATE TABLE public.mail_preferences (
    user_id uuid NOT NULL,
    muted text[] NOT NULL
);


CREATE TABLE public.memberships (
    team_id uuid NOT NULL,
    user_id uuid NOT NULL,
    role text NOT NULL,
    group_role text,
    hand_role text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.notices (
    id bigint NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    version_id uuid NOT NULL,
    actor_id uuid,
    text text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    read_at timestamp with time zone
);


CREATE SEQUENCE public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.notices_id_seq OWNED BY public.notices.id;


CREATE TABLE public.packages (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    team_id uuid NOT NULL,
    name text NOT NULL,
    visibility text DEFAULT 'team'::text NOT NULL,
    origin text,
    deprecation text,
    latest_version_id uuid,
    released_at timestamp with time zone,
    description text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.password_resets (
    secret_hash text NOT NULL,
    user_id uuid NOT NULL,
    created_by uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    made_with uuid
);


CREATE TABLE public.provenance (
    version_id uuid NOT NULL,
    source_id uuid,
    url text NOT NULL,
    ref text NOT NULL,
    commit text NOT NULL,
    path text NOT NULL
);


CREATE TABLE public.pull_keys (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    collection_id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    first_used_at timestamp with time zone,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    made_with uuid,
    rotated_at timestamp with time zone,
    former_expiry timestamp with time zone
);


CREATE TABLE public.pulls (
    bundle_id uuid NOT NULL,
    collection_id uuid NOT NULL,
    credential text NOT NULL,
    day date NOT NULL,
    user_id uuid,
    count integer NOT NULL,
    last_at timestamp with time zone NOT NULL
);


CREATE TABLE public.refreshes (
    collection_id uuid NOT NULL,
    credential text NOT NULL,
    scope text NOT NULL,
    last_at timestamp with time zone NOT NULL
);


CREATE TABLE public.scans (
    version_id uuid NOT NULL,
    tool text NOT NULL,
    attached_by uuid NOT NULL,
    findings json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.scim_group_members (
    group_id uuid NOT NULL,
    user_id uuid NOT NULL
);


CREATE TABLE public.scim_groups (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    display_name text NOT NULL,
    external_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.scim_tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    secret_hash text NOT NULL,
    hint text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone,
    made_with uuid
);


CREATE TABLE public.scim_users (
    user_id uuid NOT NULL,
    user_name text,
    external_id text,
    attributes json NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.search_entries (
    package_id uuid NOT NULL,
    version_id uuid,
    revision integer,
    own_name tsvector NOT NULL,
    names tsvector NOT NULL,
    about tsvector NOT NULL,
    everything tsvector NOT NULL,
    kinds text[] NOT NULL,
    verdicts text[] NOT NULL,
    runs_code boolean NOT NULL
);


CREATE TABLE public.served_names (
    collection_id uuid NOT NULL,
    target text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    bundle_id uuid NOT NULL,
    withdrawn_at timestamp with time zone
);


CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    method text DEFAULT 'password'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.sign_in_attempts (
    key text NOT NULL,
    count integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.sources (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    team_id uuid NOT NULL,
    url text NOT NULL,
    ref text NOT NULL,
    path text NOT NULL,
    sealed_credential text,
    sealed_push_secret text,
    poll_seconds integer NOT NULL,
    example_secrets text[] DEFAULT '{}'::text[] NOT NULL,
    made_by uuid NOT NULL,
    other_authors uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    due_at timestamp with time zone,
    requested_at timestamp with time zone,
    confirmed_names text[] DEFAULT '{}'::text[] NOT NULL,
    checked_at timestamp with time zone,
    error json,
    commit text,
    synced_at timestamp with time zone,
    contents json
);


CREATE TABLE public.tag_moves (
    id bigint NOT NULL,
    package_id uuid NOT NULL,
    name text NOT NULL,
    version_id uuid,
    moved_by uuid NOT NULL,
    moved_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE SEQUENCE public.tag_moves_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.tag_moves_id_seq OWNED BY public.tag_moves.id;


CREATE TABLE public.tags (
    package_id uuid NOT NULL,
    name text NOT NULL,
    version_id uuid NOT NULL,
    moved_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.teams (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    slug text NOT NULL,
    description text DEFAULT ''::text NOT NULL,
    policy json DEFAULT '{}'::json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.tree_files (
    digest text NOT NULL,
    path text NOT NULL,
    mode text NOT NULL,
    sha256 text NOT NULL
);


CREATE TABLE public.trees (
    digest text NOT NULL,
    file_count integer NOT NULL,
    size bigint NOT NULL,
    erased boolean DEFAULT false NOT NULL
);


CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text DEFAULT 'person'::text NOT NULL,
    email text,
    email_verified boolean DEFAULT false NOT NULL,
    name text NOT NULL,
    password_hash text,
    is_admin boolean DEFAULT false NOT NULL,
    admin_by_group boolean DEFAULT false NOT NULL,
    disabled_at timestamp with time zone,
    disabled_by text,
    offboarded_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.versions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    sequence bigint NOT NULL,
    package_id uuid NOT NULL,
    version text NOT NULL,
    version_note text,
    release_notes text,
    digest text NOT NULL,
    other_authors uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    state text NOT NULL,
    state_reason text,
    state_changed_by uuid,
    state_changed_at timestamp with time zone,
    submitted_by uuid NOT NULL,
    submitted_with_token uuid,
    submitted_at timestamp with time zone DEFAULT now() NOT NULL,
    approved_by uuid,
    approved_at timestamp with time zone,
    override text,
    component_counts json NOT NULL,
    run_count integer NOT NULL,
    text_only boolean NOT NULL,
    text_only_change boolean,
    mcp_hosts text[] NOT NULL
);


CREATE SEQUENCE public.versions_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.versions_sequence_seq OWNED BY public.versions.sequence;


CREATE TABLE public.viewed_files (
    user_id uuid NOT NULL,
    package_id uuid NOT NULL,
    path text NOT NULL,
    sha256 text NOT NULL
);


CREATE TABLE public.webhook_deliveries (
    id bigint NOT NULL,
    webhook_id uuid NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    attempts json DEFAULT '[]'::json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE SEQUENCE public.webhook_deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.webhook_deliveries_id_seq OWNED BY public.webhook_deliveries.id;


CREATE TABLE public.webhooks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    team_id uuid NOT NULL,
    sealed_url text NOT NULL,
    origin text NOT NULL,
    hint text NOT NULL,
    sealed_secret text NOT NULL,
    format text NOT NULL,
    events text[] NOT NULL,
    active boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);


ALTER TABLE ONLY public.announcements ALTER COLUMN id SET DEFAULT nextval('public.announcements_id_seq'::regclass);


ALTER TABLE ONLY public.audit_events ALTER COLUMN id SET DEFAULT nextval('public.audit_events_id_seq'::regclass);


ALTER TABLE ONLY public.evidence ALTER COLUMN id SET DEFAULT nextval('public.evidence_id_seq'::regclass);


ALTER TABLE ONLY public.jobs ALTER COLUMN id SET DEFAULT nextval('public.jobs_id_seq'::regclass);


ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);


ALTER TABLE ONLY public.tag_moves ALTER COLUMN id SET DEFAULT nextval('public.tag_moves_id_seq'::regclass);


ALTER TABLE ONLY public.versions ALTER COLUMN sequence SET DEFAULT nextval('public.versions_sequence_seq'::regclass);


ALTER TABLE ONLY public.webhook_deliveries ALTER COLUMN id SET DEFAULT nextval('public.webhook_deliveries_id_seq'::regclass);


INSERT INTO drizzle.__drizzle_migrations VALUES
	(1, '716c05de64af5ca669e98333ee82212aff2fb85603d5f9bd9d766ddc9613e4da', 1798190324337),
	(2, 'f799d7e97222320f75d259a7a39a251b3b8bc81b1190d4aa8401a8fa1fdb2ca8', 1798190332118),
	(3, '29ccb2de4ff75d5e26e8249f2d2d524aaf507fef3e9d8f7650c9233812ba1e81', 1798195636318),
	(4, 'd0ee5fa7782e9ae560305916fc857ead9eaed522b62932d4ac805f4e6f1fa706', 1798196515477),
	(5, '8cb9278d26d4acedbddfdc01bc64b9e0a9bbb991cced773f442c580a698a6259', 1798203918925);


INSERT INTO public.acceptances VALUES
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 'skills', 'hook:before-tool', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:50.01929+00'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 'skills', 'skill:deploy/manualOnly', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:50.01929+00'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 'codex', 'agent:auditor/tools', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:50.01929+00');


INSERT INTO public.allotted_names VALUES
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'plugin', 'lint', '58208ff6-18b9-4c3d-922c-972103be71cd', 'lint'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'lint', '58208ff6-18b9-4c3d-922c-972103be71cd', 'lint'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'review', '58208ff6-18b9-4c3d-922c-972103be71cd', 'review'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'plugin', 'kit', 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', 'kit'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'query', 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', 'query'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'kit-review', 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', 'review'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'plugin', 'guard', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'guard'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'deploy', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'deploy'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'explain-refusal', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'explain-refusal'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'plugin', 'retired', 'be47327d-4092-4a39-bb1d-09eade75bf50', 'retired'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skill', 'retired', 'be47327d-4092-4a39-bb1d-09eade75bf50', 'retired'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'plugin', 'lint', '58208ff6-18b9-4c3d-922c-972103be71cd', 'lint'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'plugin', 'guard', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'guard'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'plugin', 'house-rules', '3dfe10c2-2cd8-4861-8c0e-2ef5853cff8c', 'house-rules'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'plugin', 'retired', 'be47327d-4092-4a39-bb1d-09eade75bf50', 'retired'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skill', 'lint', '58208ff6-18b9-4c3d-922c-972103be71cd', 'lint'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skill', 'review', '58208ff6-18b9-4c3d-922c-972103be71cd', 'review'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skill', 'deploy', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'deploy'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skill', 'explain-refusal', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'explain-refusal'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skill', 'retired', 'be47327d-4092-4a39-bb1d-09eade75bf50', 'retired'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'server', 'rules', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'rules'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'server', 'rules', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'rules');


INSERT INTO public.analyses VALUES
	('8984434e-5042-41b9-8377-514b5e46f264', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.0.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.0.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.0.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.0.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('d40ea34c-1b69-4d6e-b780-6d0318b685f6', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.1.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.1.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.1.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.1.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('be42a99d-2782-422f-b420-f3598db1134e', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.2.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.2.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.2.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.2.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('25256381-1b43-4c56-a2ae-f10df21dfed1', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.3.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.3.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.3.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.3.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('39a123b4-e119-45e9-8e81-2796a5f8c24a', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.4.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.4.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.4.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.4.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('3aaea13b-3f44-4498-b0fb-935029dc9bd7', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"1.5.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.5.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 1.5.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 1.5.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('aa230bdf-8517-4761-a576-dfae8ea28760', 2, '{"sourceHarness":"claude","description":"The lint skills.","declaredVersion":"2.0.0","components":[{"kind":"skill","name":"lint","path":"skills/lint/SKILL.md","line":2,"description":"Helps with lint. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/lint/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/lint/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/lint/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/lint/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:lint","at":"skill:lint","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/lint/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"2.0.0","description":"The lint skills.","name":"lint"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with lint. Use when asked for it.","kind":"skill","source":{"path":"skills/lint/SKILL.md","line":2},"body":"\nFrom lint 2.0.0.\n","bodyLine":5,"name":"lint","folder":"skills/lint","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom lint 2.0.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 2, '{"sourceHarness":"claude","description":"The guard skills.","declaredVersion":"1.0.0","components":[{"kind":"skill","name":"deploy","path":"skills/deploy/SKILL.md","line":2,"description":"Helps with deploy. Use when asked for it."},{"kind":"skill","name":"explain-refusal","path":"skills/explain-refusal/SKILL.md","line":2,"description":"Helps with explain-refusal. Use when asked for it."},{"kind":"command","name":"check","path":"commands/check.md","line":2,"description":"Checks a command."},{"kind":"agent","name":"auditor","path":"agents/auditor.md","line":2,"description":"Helps with auditor. Use when asked for it."},{"kind":"hook","name":"before-tool","path":"hooks/hooks.json","line":7},{"kind":"mcp","name":"rules","path":".mcp.json","line":3}],"runs":[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"\"${PLUGIN_ROOT}/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"partial","notes":[{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Codex has no place for this agent in this form.","path":"agents/auditor.md","line":2},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"Codex gets the flag in agents/openai.yaml.","path":"skills/deploy/SKILL.md","line":2},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Codex gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Codex does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Codex through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Codex. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:hook-trust","at":"package:hook-trust","outcome":"adapted","weakens":false,"why":"Codex skips a hook until the user trusts it under /hooks, and may ask again after each update.","path":"hooks/hooks.json","line":7}]},{"target":"copilot_cli","form":"plugin","verdict":"partial","notes":[{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Copilot CLI does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Copilot CLI through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"gemini","form":"plugin","verdict":"adapted","notes":[{"id":"skill:deploy","at":"skill:deploy","outcome":"adapted","weakens":false,"why":"Gemini CLI gets it as a command, since only the user may start it.","path":"skills/deploy/SKILL.md","line":2},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"In Gemini CLI only the user can start a command.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Gemini CLI through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#context","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"Gemini CLI does not give the model text that a hook adds at this event.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:server-trust","at":"package:server-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI starts a local server only in a folder that the user has trusted.","path":".mcp.json","line":3},{"id":"package:hook-ask","at":"package:hook-ask","outcome":"adapted","weakens":false,"why":"Where a hook asks the user, an unattended run of Gemini CLI waits without end.","path":"hooks/hooks.json","line":7}]},{"target":"cursor","form":"plugin","verdict":"partial","notes":[{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Cursor does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"dropped","weakens":true,"why":"Cursor has no list of tools. The agent is made read-only, but keeps the tools that change nothing, and MCP tools.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Cursor through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Cursor. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#context","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"Cursor does not give the model text that a hook adds at this event.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"grok","form":"plugin","verdict":"partial","notes":[{"id":"agent:auditor/tools#servers","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"The agent inherits no MCP servers, since Grok Build''s list of tools does not limit them.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Grok Build through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Grok Build. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"hook:before-tool/plugin","at":"hook:before-tool/plugin","outcome":"unknown","weakens":true,"why":"Grok Build documents a plugin''s hooks, but release 1.0.34 was reported not to run them.","path":"hooks/hooks.json","line":7,"fix":"Try it on your release, or install the package into the project."}]},{"target":"hermes","form":"plugin","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"dropped","weakens":true,"why":"Hermes does not take the manual-only flag, so the model may start it unasked.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Hermes gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Hermes does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Hermes agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/deploy/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Antigravity does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"advisory","weakens":true,"why":"Antigravity cannot enforce this. The model is told in words.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Antigravity gives its hooks other input and expects other answers, and the hook adapter does not know them.","path":"hooks/hooks.json","line":7,"fix":"Write a hook for Antigravity, or do not deliver to it."}]},{"target":"agent-plugins","form":"plugin","verdict":"partial","notes":[{"id":"command:check","at":"command:check","outcome":"dropped","weakens":false,"why":"Agent Plugins has no place for this command in this form.","path":"commands/check.md","line":2},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Agent Plugins has no place for this agent in this form.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Agent Plugins has no place for this hook in this form.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"dropped","weakens":true,"why":"Agent Plugins does not take the manual-only flag, so the model may start it unasked.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"skills","form":"plugin","verdict":"partial","notes":[{"id":"command:check","at":"command:check","outcome":"dropped","weakens":false,"why":"Agent Skills has no place for this command in this form.","path":"commands/check.md","line":2},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Agent Skills has no place for this agent in this form.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Agent Skills has no place for this hook in this form.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"mcp:rules","at":"mcp:rules","outcome":"dropped","weakens":false,"why":"Agent Skills has no place for this MCP server in this form.","path":".mcp.json","line":3},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Agent Skills does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"adapted","notes":[{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .claude/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2}]},{"target":"codex","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"Codex gets the flag in agents/openai.yaml.","path":"skills/deploy/SKILL.md","line":2},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Codex gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Codex does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"advisory","weakens":true,"why":"Codex cannot enforce this. The model is told in words.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"agent:auditor/tools#sandbox","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"None of its tools changes files, so it gets the read-only sandbox.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Codex through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Codex. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .codex/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Codex reads .codex/ only in a project that the user has trusted.","path":"agents/auditor.md","line":2},{"id":"package:hook-trust","at":"package:hook-trust","outcome":"adapted","weakens":false,"why":"Codex skips a hook until the user trusts it under /hooks, and may ask again after each update.","path":"hooks/hooks.json","line":7}]},{"target":"copilot_cli","form":"project","verdict":"partial","notes":[{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Copilot CLI gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Copilot CLI does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Copilot CLI through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .github/copilot/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Copilot CLI takes a project''s hooks, servers and settings only once the user has trusted the folder.","path":"hooks/hooks.json","line":7}]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"skill:deploy","at":"skill:deploy","outcome":"adapted","weakens":false,"why":"Gemini CLI gets it as a command, since only the user may start it.","path":"skills/deploy/SKILL.md","line":2},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"In Gemini CLI only the user can start a command.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Gemini CLI through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#context","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"Gemini CLI does not give the model text that a hook adds at this event.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .gemini/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/deploy/SKILL.md","line":2},{"id":"package:agent-consent","at":"package:agent-consent","outcome":"adapted","weakens":false,"why":"Gemini CLI offers a project''s agent only once the user has acknowledged it, and asks again when it changes.","path":"agents/auditor.md","line":2},{"id":"package:server-trust","at":"package:server-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI starts a local server only in a folder that the user has trusted.","path":".mcp.json","line":3},{"id":"package:hook-ask","at":"package:hook-ask","outcome":"adapted","weakens":false,"why":"Where a hook asks the user, an unattended run of Gemini CLI waits without end.","path":"hooks/hooks.json","line":7}]},{"target":"opencode","form":"project","verdict":"adapted","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"OpenCode ignores the flag, so a permission hides the skill from the model. It stays a slash command.","path":"skills/deploy/SKILL.md","line":2},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"Every other built-in tool, every other MCP tool and files outside the project are denied. Custom tools that the user has added may stay.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in OpenCode through a generated plugin. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in OpenCode. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .opencode/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"opencode_v2","form":"project","verdict":"partial","notes":[{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"Every other built-in tool, every other MCP tool and files outside the project are denied. Custom tools that the user has added may stay.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"OpenCode 2 has only hooks that are code, and none is generated for its plugin API.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"kilo","form":"project","verdict":"adapted","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"adapted","weakens":false,"why":"Kilo ignores the flag, so a permission hides the skill from the model. It stays a slash command.","path":"skills/deploy/SKILL.md","line":2},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"Every other built-in tool, every other MCP tool and files outside the project are denied. Custom tools that the user has added may stay.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Kilo through a generated plugin. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Kilo. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .kilo/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"cursor","form":"project","verdict":"partial","notes":[{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Cursor does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"dropped","weakens":true,"why":"Cursor has no list of tools. The agent is made read-only, but keeps the tools that change nothing, and MCP tools.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Cursor through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Cursor. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#context","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"Cursor does not give the model text that a hook adds at this event.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .cursor/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"agent:auditor/tools#servers","at":"agent:auditor/tools","outcome":"adapted","weakens":false,"why":"The agent inherits no MCP servers, since Grok Build''s list of tools does not limit them.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool#adapter","at":"hook:before-tool","outcome":"adapted","weakens":false,"why":"It was written for Claude Code, and runs in Grok Build through a generated script, which needs Node.js 18 or later on PATH. If the hook cannot start or runs out of time, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"hook:before-tool/event#ask","at":"hook:before-tool/event","outcome":"adapted","weakens":false,"why":"A hook cannot ask the user in Grok Build. Where this one would ask, the call is denied.","path":"hooks/hooks.json","line":7},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .grok/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."},{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/deploy/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"partial","notes":[{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Copilot in VS Code does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Copilot in VS Code hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"VS Code starts a project''s servers only once the user has trusted the folder and each server.","path":".mcp.json","line":3}]},{"target":"hermes","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Hermes does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"mcp:rules/scope","at":"mcp:rules/scope","outcome":"adapted","weakens":false,"why":"Hermes keeps servers only in the home folder, so the client adds it there under a name for this project. Every project sees it.","path":".mcp.json","line":3},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Hermes gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Hermes does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Hermes agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/deploy/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Continue does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Continue does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool/protocol","at":"hook:before-tool/protocol","outcome":"unknown","weakens":true,"why":"The script was written for another harness. Continue may send it other input, and may not understand its answer.","path":"hooks/hooks.json","line":7,"fix":"Try the hook in Continue."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Continue agents here.","path":"agents/auditor.md","line":2},{"id":"package:files","at":"package:files","outcome":"adapted","weakens":false,"why":"The package''s own files go to .skillcrib/packages/guard, and paths to them are rewritten.","path":"skills/deploy/SKILL.md","line":2},{"id":"hook:before-tool/interpreter","at":"hook:before-tool/interpreter","outcome":"adapted","weakens":false,"why":"It needs a POSIX shell on the user''s machine. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","path":"hooks/hooks.json","line":7,"fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]},{"target":"antigravity","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Antigravity does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Antigravity does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Antigravity gives its hooks other input and expects other answers, and the hook adapter does not know them.","path":"hooks/hooks.json","line":7,"fix":"Write a hook for Antigravity, or do not deliver to it."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Antigravity agents here.","path":"agents/auditor.md","line":2}]},{"target":"claude_desktop","form":"project","verdict":"partial","notes":[{"id":"skill:deploy","at":"skill:deploy","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/deploy/SKILL.md","line":2},{"id":"skill:explain-refusal","at":"skill:explain-refusal","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/explain-refusal/SKILL.md","line":2},{"id":"command:check","at":"command:check","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this command in a project folder.","path":"commands/check.md","line":2},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this agent in a project folder.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Claude Desktop has no place for this hook in a project folder.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"mcp:rules/scope","at":"mcp:rules/scope","outcome":"adapted","weakens":false,"why":"Claude Desktop keeps servers only in the home folder, so the client adds it there under a name for this project. Every project sees it.","path":".mcp.json","line":3}]},{"target":"windsurf","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Windsurf does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Windsurf does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"mcp:rules/scope","at":"mcp:rules/scope","outcome":"adapted","weakens":false,"why":"Windsurf keeps servers only in the home folder, so the client adds it there under a name for this project. Every project sees it.","path":".mcp.json","line":3},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Windsurf agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Windsurf hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"junie","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Junie does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Junie gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Junie does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Junie agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Junie hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"amp","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Amp does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Amp gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Amp does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Amp agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Amp hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"droid","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Factory Droid does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Factory Droid gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Factory Droid does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Factory Droid agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Factory Droid hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"devin","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Devin CLI does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Devin CLI gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Devin CLI does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Devin CLI agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Devin CLI hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"zed","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Zed does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Zed gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Zed does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Zed agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Zed hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"goose","form":"project","verdict":"partial","notes":[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Goose does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"mcp:rules/scope","at":"mcp:rules/scope","outcome":"adapted","weakens":false,"why":"Goose keeps servers only in the home folder, so the client adds it there under a name for this project. Every project sees it.","path":".mcp.json","line":3},{"id":"command:check","at":"command:check","outcome":"adapted","weakens":false,"why":"Goose gets it as the skill check.","path":"commands/check.md","line":2},{"id":"command:check/body#arguments","at":"command:check/body","outcome":"advisory","weakens":false,"why":"Goose does not fill in the arguments here. The model sees the placeholder.","path":"commands/check.md","line":4,"fix":"Say in words what belongs there."},{"id":"agent:auditor","at":"agent:auditor","outcome":"dropped","weakens":false,"why":"Skillcrib has no way to give Goose agents here.","path":"agents/auditor.md","line":2},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Goose hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]}],"findings":[{"code":"needs_posix_shell","severity":"info","path":"hooks/hooks.json","line":7,"message":"The hook is a shell script. Windows has no POSIX shell unless one is installed, and without it this guard checks nothing.","fix":"Write the hook for Node.js or Python, or have Windows users install Git Bash."}]}', '{"schemaVersion":1,"metadata":{"version":"1.0.0","description":"The guard skills.","name":"guard"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with deploy. Use when asked for it.","manualOnly":true,"kind":"skill","source":{"path":"skills/deploy/SKILL.md","line":2},"body":"\nDeploy the service.\n","bodyLine":6,"name":"deploy","folder":"skills/deploy","resources":[]},{"harness":"claude","description":"Helps with explain-refusal. Use when asked for it.","kind":"skill","source":{"path":"skills/explain-refusal/SKILL.md","line":2},"body":"\nFrom guard 1.0.0.\n","bodyLine":5,"name":"explain-refusal","folder":"skills/explain-refusal","resources":[]},{"harness":"claude","description":"Checks a command.","kind":"command","source":{"path":"commands/check.md","line":2},"body":"\nSay whether {{@arguments}} is allowed.\n","bodyLine":4,"name":"check"},{"harness":"claude","description":"Helps with auditor. Use when asked for it.","tools":[{"tool":"read"},{"tool":"grep"}],"kind":"agent","source":{"path":"agents/auditor.md","line":2},"body":"\nRead the change, and list its risks.\n","bodyLine":6,"name":"auditor"},{"harness":"claude","command":"\"{{@root}}/guard.sh\"","tools":["shell"],"kind":"hook","name":"before-tool","source":{"path":"hooks/hooks.json","line":7},"canBlock":true,"event":"before-tool","handler":"command"},{"harness":"claude","command":"rules-server","args":["--stdio"],"kind":"mcp","name":"rules","source":{"path":".mcp.json","line":3},"transport":"stdio"}],"native":[]}', '{"items":[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"\"${PLUGIN_ROOT}/guard.sh\"","when":"Before a tool call (shell); it can block","key":"hook:hooks/hooks.json:before-tool#1","fingerprint":"50a93299bcb81db0dc70ca52d2d55230","event":"before-tool","tools":["shell"],"canBlock":true,"canRewrite":true,"scripts":[{"path":"guard.sh","from":"hooks/hooks.json"}],"reads":[],"reach":{"programs":["grep","sh"],"hosts":[],"variables":[],"paths":[],"unpinned":[]},"blindSpots":[]},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules","key":"mcp:.mcp.json:Started with each session, as the MCP server rules#1","fingerprint":"83d6f577a5b48b2c5819a3eee07ffc66","canBlock":false,"canRewrite":false,"scripts":[],"reads":[],"reach":{"programs":["rules-server"],"hosts":[],"variables":[],"paths":[],"unpinned":[]},"blindSpots":[]},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it","key":"script:guard.sh#1","fingerprint":"d8c92a0486a1caf8b9ec867d2fdbff5b","canBlock":false,"canRewrite":false,"scripts":[{"path":"guard.sh","from":"guard.sh"}],"reads":[],"reach":{"programs":["grep","sh"],"hosts":[],"variables":[],"paths":[],"unpinned":[]},"blindSpots":[]}],"restraints":[{"key":"b1e96a4b8f2687d50c383323","path":"skills/deploy/SKILL.md","what":"The skill deploy is started only by the user"},{"key":"3a12b9316a9c1f2030d25938","path":"agents/auditor.md","what":"The agent auditor may use only: grep, read"},{"key":"19a6eeed57f867e0dcbc3944","path":"hooks/hooks.json","what":"A hook: Before a tool call (shell); it can block"}],"findings":[],"secrets":[]}'),
	('b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 2, '{"sourceHarness":"claude","description":"","components":[{"kind":"instruction","name":"claude","path":"CLAUDE.md","line":1},{"kind":"permissions","name":"permissions","path":".claude/settings.json","line":2}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Claude Code has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"instruction:claude","at":"instruction:claude","outcome":"advisory","weakens":false,"why":"Claude Code gets it as the skill claude, which loads only when the model chooses it.","path":"CLAUDE.md","line":1},{"id":"instruction:claude/description","at":"instruction:claude/description","outcome":"adapted","weakens":false,"why":"Claude Code needs a description, so the body''s first line stands in.","path":"CLAUDE.md","line":1,"fix":"Write a description."}]},{"target":"codex","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Codex has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"instruction:claude","at":"instruction:claude","outcome":"advisory","weakens":false,"why":"Codex gets it as the skill claude, which loads only when the model chooses it.","path":"CLAUDE.md","line":1},{"id":"instruction:claude/description","at":"instruction:claude/description","outcome":"adapted","weakens":false,"why":"Codex needs a description, so the body''s first line stands in.","path":"CLAUDE.md","line":1,"fix":"Write a description."}]},{"target":"copilot_cli","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Copilot CLI has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"instruction:claude","at":"instruction:claude","outcome":"advisory","weakens":false,"why":"Copilot CLI gets it as the skill claude, which loads only when the model chooses it.","path":"CLAUDE.md","line":1},{"id":"instruction:claude/description","at":"instruction:claude/description","outcome":"adapted","weakens":false,"why":"Copilot CLI needs a description, so the body''s first line stands in.","path":"CLAUDE.md","line":1,"fix":"Write a description."}]},{"target":"gemini","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"unknown","weakens":true,"why":"Gemini CLI gets \"deny read(./secrets/**)\" as an expression on the call''s text, which another spelling or a link can pass.","path":".claude/settings.json","line":2},{"id":"permissions:permissions","at":"permissions:permissions","outcome":"adapted","weakens":false,"why":"The rules become the policy policies/house-rules.toml.","path":".claude/settings.json","line":2}]},{"target":"cursor","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Cursor has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"grok","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Grok Build has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"instruction:claude","at":"instruction:claude","outcome":"advisory","weakens":false,"why":"Grok Build gets it as the skill claude, which loads only when the model chooses it.","path":"CLAUDE.md","line":1},{"id":"instruction:claude/description","at":"instruction:claude/description","outcome":"adapted","weakens":false,"why":"Grok Build needs a description, so the body''s first line stands in.","path":"CLAUDE.md","line":1,"fix":"Write a description."}]},{"target":"hermes","form":"plugin","verdict":"partial","notes":[{"id":"instruction:claude","at":"instruction:claude","outcome":"advisory","weakens":false,"why":"Hermes gets it as the skill claude, which loads only when the model chooses it.","path":"CLAUDE.md","line":1},{"id":"instruction:claude/description","at":"instruction:claude/description","outcome":"adapted","weakens":false,"why":"Hermes needs a description, so the body''s first line stands in.","path":"CLAUDE.md","line":1,"fix":"Write a description."},{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes permission rules here.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"CLAUDE.md","line":1}]},{"target":"antigravity","form":"plugin","verdict":"partial","notes":[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Antigravity permission rules here.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"agent-plugins","form":"plugin","verdict":"unsupported","notes":[{"id":"instruction:claude","at":"instruction:claude","outcome":"dropped","weakens":false,"why":"Agent Plugins has no place for this instruction in this form.","path":"CLAUDE.md","line":1},{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Agent Plugins has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"skills","form":"plugin","verdict":"unsupported","notes":[{"id":"instruction:claude","at":"instruction:claude","outcome":"dropped","weakens":false,"why":"Agent Skills has no place for this instruction in this form.","path":"CLAUDE.md","line":1},{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Agent Skills has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Codex cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Codex reads .codex/ only in a project that the user has trusted.","path":".claude/settings.json","line":2}]},{"target":"copilot_cli","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Copilot CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Copilot CLI takes a project''s hooks, servers and settings only once the user has trusted the folder.","path":".claude/settings.json","line":2}]},{"target":"gemini","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Gemini CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":".claude/settings.json","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#cli-only","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"Only Cursor''s CLI obeys these rules. The editor does not read them.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"CLAUDE.md","line":1,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Copilot in VS Code cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"hermes","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Hermes cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"continue","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Continue cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"antigravity","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Antigravity cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"instruction:claude","at":"instruction:claude","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this instruction in a project folder.","path":"CLAUDE.md","line":1},{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Claude Desktop has no place for this permissions in a project folder.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"windsurf","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Windsurf cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"junie","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Junie cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"amp","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Amp cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"droid","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Factory Droid cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"devin","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Devin CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"zed","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Zed cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]},{"target":"goose","form":"project","verdict":"partial","notes":[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Goose cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"name":"house-rules"},"sourceHarness":"claude","components":[{"harness":"claude","kind":"instruction","name":"claude","source":{"path":"CLAUDE.md","line":1},"body":"# House rules\n\nWrite a test for each change.\n","bodyLine":1},{"harness":"claude","kind":"permissions","name":"permissions","source":{"path":".claude/settings.json","line":2},"rules":[{"tool":"read","pattern":"./secrets/**","effect":"deny"}]}],"native":[]}', '{"items":[],"restraints":[{"key":"e90a5a9b4d3073acdcbe5155","path":".claude/settings.json","what":"A permission rule denies read(./secrets/**)"}],"findings":[],"secrets":[]}'),
	('53c58a75-0ccd-4aca-96ff-1c667eec9f41', 2, '{"sourceHarness":"skills","description":"Helps with private. Use when asked for it.","components":[{"kind":"skill","name":"private","path":"SKILL.md","line":2,"description":"Helps with private. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:private","at":"skill:private","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"description":"Helps with private. Use when asked for it.","name":"private"},"sourceHarness":"skills","components":[{"harness":"skills","description":"Helps with private. Use when asked for it.","kind":"skill","source":{"path":"SKILL.md","line":2},"body":"\nFor this team alone.\n","bodyLine":5,"name":"private","folder":"","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('f1640961-3be3-4958-9d56-47a4196920e8', 2, '{"sourceHarness":"skills","description":"Helps with retired. Use when asked for it.","components":[{"kind":"skill","name":"retired","path":"SKILL.md","line":2,"description":"Helps with retired. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:retired","at":"skill:retired","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"description":"Helps with retired. Use when asked for it.","name":"retired"},"sourceHarness":"skills","components":[{"harness":"skills","description":"Helps with retired. Use when asked for it.","kind":"skill","source":{"path":"SKILL.md","line":2},"body":"\nOld advice.\n","bodyLine":5,"name":"retired","folder":"","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}'),
	('7e05fc0d-2773-42ba-9443-b1bf3442804d', 2, '{"sourceHarness":"claude","description":"The kit skills.","declaredVersion":"1.0.0","components":[{"kind":"skill","name":"query","path":"skills/query/SKILL.md","line":2,"description":"Helps with query. Use when asked for it."},{"kind":"skill","name":"review","path":"skills/review/SKILL.md","line":2,"description":"Helps with review. Use when asked for it."}],"runs":[],"compatibility":[{"target":"claude","form":"plugin","verdict":"native","notes":[]},{"target":"codex","form":"plugin","verdict":"native","notes":[]},{"target":"copilot_cli","form":"plugin","verdict":"native","notes":[]},{"target":"gemini","form":"plugin","verdict":"native","notes":[]},{"target":"cursor","form":"plugin","verdict":"native","notes":[]},{"target":"grok","form":"plugin","verdict":"native","notes":[]},{"target":"hermes","form":"plugin","verdict":"adapted","notes":[{"id":"package:enabling","at":"package:enabling","outcome":"adapted","weakens":false,"why":"Hermes keeps an installed plugin switched off until the user enables it.","path":"skills/query/SKILL.md","line":2}]},{"target":"antigravity","form":"plugin","verdict":"native","notes":[]},{"target":"agent-plugins","form":"plugin","verdict":"native","notes":[]},{"target":"skills","form":"plugin","verdict":"native","notes":[]},{"target":"json","form":"plugin","verdict":"native","notes":[]},{"target":"claude","form":"project","verdict":"native","notes":[]},{"target":"codex","form":"project","verdict":"native","notes":[]},{"target":"copilot_cli","form":"project","verdict":"native","notes":[]},{"target":"gemini","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Gemini CLI reads .gemini/ only in a folder that the user has trusted.","path":"skills/query/SKILL.md","line":2}]},{"target":"opencode","form":"project","verdict":"native","notes":[]},{"target":"opencode_v2","form":"project","verdict":"native","notes":[]},{"target":"kilo","form":"project","verdict":"native","notes":[]},{"target":"cursor","form":"project","verdict":"native","notes":[]},{"target":"grok","form":"project","verdict":"adapted","notes":[{"id":"package:trust","at":"package:trust","outcome":"adapted","weakens":false,"why":"Grok Build loads a project''s files only once its folder is trusted. An unattended run skips them silently.","path":"skills/query/SKILL.md","line":2,"fix":"Run \"grok --trust inspect\" in the project."}]},{"target":"copilot_vscode","form":"project","verdict":"native","notes":[]},{"target":"hermes","form":"project","verdict":"adapted","notes":[{"id":"package:folder-trust","at":"package:folder-trust","outcome":"adapted","weakens":false,"why":"Hermes loads a project''s skills only once the user has run \"hermes skills trust\" there.","path":"skills/query/SKILL.md","line":2}]},{"target":"continue","form":"project","verdict":"native","notes":[]},{"target":"antigravity","form":"project","verdict":"native","notes":[]},{"target":"claude_desktop","form":"project","verdict":"unsupported","notes":[{"id":"skill:query","at":"skill:query","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/query/SKILL.md","line":2},{"id":"skill:review","at":"skill:review","outcome":"dropped","weakens":false,"why":"Claude Desktop has no place for this skill in a project folder.","path":"skills/review/SKILL.md","line":2}]},{"target":"windsurf","form":"project","verdict":"native","notes":[]},{"target":"junie","form":"project","verdict":"native","notes":[]},{"target":"amp","form":"project","verdict":"native","notes":[]},{"target":"droid","form":"project","verdict":"native","notes":[]},{"target":"devin","form":"project","verdict":"native","notes":[]},{"target":"zed","form":"project","verdict":"native","notes":[]},{"target":"goose","form":"project","verdict":"native","notes":[]}],"findings":[]}', '{"schemaVersion":1,"metadata":{"version":"1.0.0","description":"The kit skills.","name":"kit"},"sourceHarness":"claude","components":[{"harness":"claude","description":"Helps with query. Use when asked for it.","kind":"skill","source":{"path":"skills/query/SKILL.md","line":2},"body":"\nFrom kit 1.0.0.\n","bodyLine":5,"name":"query","folder":"skills/query","resources":[]},{"harness":"claude","description":"Helps with review. Use when asked for it.","kind":"skill","source":{"path":"skills/review/SKILL.md","line":2},"body":"\nFrom kit 1.0.0.\n","bodyLine":5,"name":"review","folder":"skills/review","resources":[]}],"native":[]}', '{"items":[],"restraints":[],"findings":[],"secrets":[]}');


INSERT INTO public.api_tokens VALUES
	('da6a5fdb-2a1d-4e99-b74c-abea20904bc0', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'Leaked', 'b85e09f2fc026b71c7934da13b16a842880dabc2ac4806b12e8930daca4f1193', '7611', '{read}', NULL, NULL, '2026-12-26 11:21:37.112015+00', '2027-03-26 11:21:33.589+00', NULL, '2026-12-26 11:21:37.212787+00', '565e4fa7-edfb-49ce-8b29-8e4f7c71157b'),
	('dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'Terminal', 'b6cdab4a0dbf82799b763d4ae0527e610cf8726e4c28490aa9e304f08af41ed7', 'da61', '{read,publish,review,manage}', NULL, NULL, '2026-12-26 11:21:23.35737+00', '2027-03-26 11:21:23.358+00', '2026-12-26 11:21:52.225331+00', NULL, NULL),
	('405fb314-ce9d-4a29-9a9b-3a939eab2140', 'f790f008-9384-42af-8d46-37636addabc7', 'Terminal', '8ac58a37d3699c7b913053a324f6b9857cf7f2050770a55efc84e2502379144a', '46c6', '{read,publish,review,manage}', NULL, NULL, '2026-12-26 11:21:36.725865+00', '2027-03-26 11:21:36.727+00', '2026-12-26 11:21:37.569276+00', '2026-12-26 11:21:56.775547+00', NULL),
	('a8719b07-7363-443b-9ee9-5c2b36779498', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'skillcrib on laptop', 'f7995df54fef3b609e75b44127446c87b8eef9a69fd1efd67801a432a08cf081', 'f31b', '{read,publish,review}', NULL, NULL, '2026-12-26 11:21:59.531344+00', '2027-03-26 11:21:59.545+00', '2026-12-26 11:22:03.350789+00', NULL, NULL),
	('bfc9e763-667d-453a-b931-cbb5064daad4', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'Bootstrap', 'a0bc799a97652ea8e0321b756a3e62f07df0ba69185c741d5555413c4a255c9f', '6adb', '{read,publish,review,manage,admin}', NULL, NULL, '2026-12-26 11:21:08.070508+00', '2027-12-27 11:21:09.428+00', '2026-12-26 11:22:34.151372+00', NULL, NULL),
	('372e1349-882a-4ae9-8d62-9e35296580b5', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'Terminal', '16ec3f3dc9ae625dca5b128adf570b6b3bd3552b8266c5aaf1b542386e99c4f8', '0b8b', '{read,publish,review,manage}', NULL, NULL, '2026-12-26 11:21:26.999428+00', '2027-03-26 11:21:27.021+00', '2026-12-26 11:22:40.593728+00', NULL, NULL),
	('0d886027-df2c-49b3-b17b-505cec9f3e10', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'Terminal', 'b50e82dd4a74d171e430c38e83cb805c37b052cfe66affaa04507d11fc0ced5e', 'd7fa', '{read,publish,review,manage}', NULL, NULL, '2026-12-26 11:21:30.258069+00', '2027-03-26 11:21:30.258+00', '2026-12-26 11:22:40.662682+00', NULL, NULL),
	('565e4fa7-edfb-49ce-8b29-8e4f7c71157b', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'Terminal', 'c7656d225bd15f96cb9f5ebbd47cd88a4736e1b73a0901dc6e38aa3b0fcc98e8', '42f9', '{read,publish,review,manage}', NULL, NULL, '2026-12-26 11:21:33.588963+00', '2027-03-26 11:21:33.589+00', '2026-12-26 11:22:40.709601+00', NULL, NULL),
	('d7949d64-44d1-4fc3-9aea-dfccb5ff7cfe', 'df5f903b-f05e-4421-ac98-79877fbd3a14', 'Pipeline', '2b21d42142a5eb690777c3fd84dd09cca30eb0694e8c73a184fb8b7fad98173b', '9a96', '{read,publish}', '8c9c1a44-2426-4e44-8411-18824c328461', '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:36.939191+00', '2027-03-26 11:21:36.969+00', '2026-12-26 11:22:40.776354+00', NULL, 'bfc9e763-667d-453a-b931-cbb5064daad4');


INSERT INTO public.approvals VALUES
	('8984434e-5042-41b9-8377-514b5e46f264', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:39.798988+00'),
	('d40ea34c-1b69-4d6e-b780-6d0318b685f6', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:42.130647+00'),
	('be42a99d-2782-422f-b420-f3598db1134e', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:42.801147+00'),
	('25256381-1b43-4c56-a2ae-f10df21dfed1', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:44.790119+00'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:50.01929+00'),
	('b7df3f45-500d-457e-8637-7ad8f4a9d7e7', '8c9c1a44-2426-4e44-8411-18824c328461', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'admin', 'The reviewer is away.', '2026-12-26 11:21:50.585133+00'),
	('f1640961-3be3-4958-9d56-47a4196920e8', '8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, '2026-12-26 11:21:51.52457+00'),
	('7e05fc0d-2773-42ba-9443-b1bf3442804d', '51f457ef-5814-46ea-8614-d9b2d8cad50c', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'admin', NULL, '2026-12-26 11:21:52.893223+00'),
	('53c58a75-0ccd-4aca-96ff-1c667eec9f41', '51f457ef-5814-46ea-8614-d9b2d8cad50c', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'admin', NULL, '2026-12-26 11:21:53.426442+00');


INSERT INTO public.audit_events VALUES
	(1, '2026-12-26 11:21:08.070508+00', 'hub.set_up', '54bcb3da-55c0-4939-aede-fd13c1acace2', NULL, NULL, NULL, 'admin@example.com', NULL, '{}'),
	(2, '2026-12-26 11:21:08.070508+00', 'token.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', NULL, NULL, NULL, 'Bootstrap', NULL, '{"id":"bfc9e763-667d-453a-b931-cbb5064daad4","scopes":["read","publish","review","manage","admin"],"expiresAt":"2027-12-27T11:21:09.428Z"}'),
	(3, '2026-12-26 11:21:16.728095+00', 'team.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform', NULL, '{}'),
	(4, '2026-12-26 11:21:17.121133+00', 'team.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data', NULL, '{}'),
	(5, '2026-12-26 11:21:17.857139+00', 'webhook.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'http://127.0.0.1:39017', NULL, '{"id":"d06959b9-38bc-4295-8ab5-8e78f7f15dca","format":"json","events":["review.requested","version.approved","version.changes_requested","version.rejected","version.yanked","version.revoked"]}'),
	(6, '2026-12-26 11:21:18.209194+00', 'invitation.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'owner@example.com', NULL, '{"id":"b123d760-38be-4ada-b053-8d7f54dfb42a","role":"owner","email":"owner@example.com","expiresAt":"2027-01-02T11:21:18.241Z"}'),
	(7, '2026-12-26 11:21:19.569131+00', 'invitation.accepted', '57e627e0-1e23-4c42-9ab1-6296cc77e212', NULL, '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'owner@example.com', NULL, '{"id":"b123d760-38be-4ada-b053-8d7f54dfb42a","role":"owner"}'),
	(8, '2026-12-26 11:21:21.577155+00', 'user.signed_in', '57e627e0-1e23-4c42-9ab1-6296cc77e212', NULL, '127.0.0.1', NULL, 'owner@example.com', NULL, '{"method":"password"}'),
	(9, '2026-12-26 11:21:23.18575+00', 'user.signed_in', '57e627e0-1e23-4c42-9ab1-6296cc77e212', NULL, '127.0.0.1', NULL, 'owner@example.com', NULL, '{"method":"password"}'),
	(10, '2026-12-26 11:21:23.35737+00', 'token.created', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'session', '127.0.0.1', NULL, 'Terminal', NULL, '{"id":"dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db","scopes":["read","publish","review","manage"],"expiresAt":"2027-03-26T11:21:23.358Z"}'),
	(11, '2026-12-26 11:21:23.4528+00', 'invitation.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'reviewer@example.com', NULL, '{"id":"02bbbe12-e534-4860-941f-aa08aa0ee365","role":"reviewer","email":"reviewer@example.com","expiresAt":"2027-01-02T11:21:23.460Z"}'),
	(12, '2026-12-26 11:21:23.742514+00', 'invitation.accepted', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'reviewer@example.com', NULL, '{"id":"02bbbe12-e534-4860-941f-aa08aa0ee365","role":"reviewer"}'),
	(13, '2026-12-26 11:21:25.813548+00', 'user.signed_in', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '127.0.0.1', NULL, 'reviewer@example.com', NULL, '{"method":"password"}'),
	(14, '2026-12-26 11:21:26.869147+00', 'user.signed_in', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '127.0.0.1', NULL, 'reviewer@example.com', NULL, '{"method":"password"}'),
	(15, '2026-12-26 11:21:26.999428+00', 'token.created', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'session', '127.0.0.1', NULL, 'Terminal', NULL, '{"id":"372e1349-882a-4ae9-8d62-9e35296580b5","scopes":["read","publish","review","manage"],"expiresAt":"2027-03-26T11:21:27.021Z"}'),
	(16, '2026-12-26 11:21:27.124704+00', 'invitation.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'publisher@example.com', NULL, '{"id":"78102510-7319-4556-972a-2cb63abcddb6","role":"publisher","email":"publisher@example.com","expiresAt":"2027-01-02T11:21:27.128Z"}'),
	(17, '2026-12-26 11:21:27.324716+00', 'invitation.accepted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', NULL, '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'publisher@example.com', NULL, '{"id":"78102510-7319-4556-972a-2cb63abcddb6","role":"publisher"}'),
	(18, '2026-12-26 11:21:29.232762+00', 'user.signed_in', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', NULL, '127.0.0.1', NULL, 'publisher@example.com', NULL, '{"method":"password"}'),
	(19, '2026-12-26 11:21:30.173878+00', 'user.signed_in', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', NULL, '127.0.0.1', NULL, 'publisher@example.com', NULL, '{"method":"password"}'),
	(20, '2026-12-26 11:21:30.258069+00', 'token.created', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'session', '127.0.0.1', NULL, 'Terminal', NULL, '{"id":"0d886027-df2c-49b3-b17b-505cec9f3e10","scopes":["read","publish","review","manage"],"expiresAt":"2027-03-26T11:21:30.258Z"}'),
	(21, '2026-12-26 11:21:30.310566+00', 'invitation.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'reader@example.com', NULL, '{"id":"7e5a1df4-3b30-4911-beda-09a347d7da20","role":"reader","email":"reader@example.com","expiresAt":"2027-01-02T11:21:30.315Z"}'),
	(22, '2026-12-26 11:21:30.62033+00', 'invitation.accepted', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'reader@example.com', NULL, '{"id":"7e5a1df4-3b30-4911-beda-09a347d7da20","role":"reader"}'),
	(23, '2026-12-26 11:21:32.554218+00', 'user.signed_in', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', NULL, 'reader@example.com', NULL, '{"method":"password"}'),
	(24, '2026-12-26 11:21:33.534058+00', 'user.signed_in', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', NULL, 'reader@example.com', NULL, '{"method":"password"}'),
	(25, '2026-12-26 11:21:33.588963+00', 'token.created', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'session', '127.0.0.1', NULL, 'Terminal', NULL, '{"id":"565e4fa7-edfb-49ce-8b29-8e4f7c71157b","scopes":["read","publish","review","manage"],"expiresAt":"2027-03-26T11:21:33.589Z"}'),
	(26, '2026-12-26 11:21:33.637749+00', 'invitation.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'suspended@example.com', NULL, '{"id":"8257b8e1-54ad-49c1-b3eb-d3e8d3b2eee0","role":"reader","email":"suspended@example.com","expiresAt":"2027-01-02T11:21:33.643Z"}'),
	(27, '2026-12-26 11:21:33.891067+00', 'invitation.accepted', 'f790f008-9384-42af-8d46-37636addabc7', NULL, '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'suspended@example.com', NULL, '{"id":"8257b8e1-54ad-49c1-b3eb-d3e8d3b2eee0","role":"reader"}'),
	(28, '2026-12-26 11:21:35.589818+00', 'user.signed_in', 'f790f008-9384-42af-8d46-37636addabc7', NULL, '127.0.0.1', NULL, 'suspended@example.com', NULL, '{"method":"password"}'),
	(29, '2026-12-26 11:21:36.645762+00', 'user.signed_in', 'f790f008-9384-42af-8d46-37636addabc7', NULL, '127.0.0.1', NULL, 'suspended@example.com', NULL, '{"method":"password"}'),
	(30, '2026-12-26 11:21:36.725865+00', 'token.created', 'f790f008-9384-42af-8d46-37636addabc7', 'session', '127.0.0.1', NULL, 'Terminal', NULL, '{"id":"405fb314-ce9d-4a29-9a9b-3a939eab2140","scopes":["read","publish","review","manage"],"expiresAt":"2027-03-26T11:21:36.727Z"}'),
	(31, '2026-12-26 11:21:36.813139+00', 'service_account.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/ci', NULL, '{"id":"df5f903b-f05e-4421-ac98-79877fbd3a14","role":"publisher"}'),
	(32, '2026-12-26 11:21:36.939191+00', 'token.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'Pipeline', NULL, '{"id":"d7949d64-44d1-4fc3-9aea-dfccb5ff7cfe","scopes":["read","publish"],"expiresAt":"2027-03-26T11:21:36.969Z","serviceAccount":"platform/ci"}'),
	(33, '2026-12-26 11:21:37.112015+00', 'token.created', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'token:565e4fa7-edfb-49ce-8b29-8e4f7c71157b', '127.0.0.1', NULL, 'Leaked', NULL, '{"id":"da6a5fdb-2a1d-4e99-b74c-abea20904bc0","scopes":["read"],"expiresAt":"2027-03-26T11:21:33.589Z"}'),
	(34, '2026-12-26 11:21:37.212787+00', 'token.revoked', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'token:565e4fa7-edfb-49ce-8b29-8e4f7c71157b', '127.0.0.1', NULL, 'Leaked', NULL, '{"id":"da6a5fdb-2a1d-4e99-b74c-abea20904bc0","ended":{"tokens":0,"keys":0,"links":0}}'),
	(35, '2026-12-26 11:21:37.403302+00', 'key.created', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'token:565e4fa7-edfb-49ce-8b29-8e4f7c71157b', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/all', NULL, '{"id":"a03a5c32-ea75-40d2-bf53-320e647443c4","name":"Laptop","service":false}'),
	(36, '2026-12-26 11:21:37.59125+00', 'key.created', 'f790f008-9384-42af-8d46-37636addabc7', 'token:405fb314-ce9d-4a29-9a9b-3a939eab2140', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/all', NULL, '{"id":"4f2b5e64-28f7-4c04-af02-85c41e49d34a","name":"Pull key","service":false}'),
	(37, '2026-12-26 11:21:39.531454+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.0.0', 'sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', '{"digest":"sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296"}'),
	(38, '2026-12-26 11:21:39.798988+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.0.0', 'sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', '{"digest":"sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296","override":null,"accepted":[]}'),
	(39, '2026-12-26 11:21:41.967849+00', 'version.submitted', 'df5f903b-f05e-4421-ac98-79877fbd3a14', 'token:d7949d64-44d1-4fc3-9aea-dfccb5ff7cfe', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.1.0', 'sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', '{"digest":"sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270"}'),
	(40, '2026-12-26 11:21:42.130647+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.1.0', 'sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', '{"digest":"sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270","override":null,"accepted":[]}'),
	(41, '2026-12-26 11:21:42.440915+00', 'tag.moved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint', NULL, '{"tag":"stable","from":null,"to":"1.0.0"}'),
	(42, '2026-12-26 11:21:42.681959+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.2.0', 'sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', '{"digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713"}'),
	(43, '2026-12-26 11:21:42.801147+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.2.0', 'sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', '{"digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713","override":null,"accepted":[]}'),
	(44, '2026-12-26 11:21:43.160113+00', 'version.yanked', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.2.0', 'sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', '{"digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713","reason":"It breaks the build."}'),
	(45, '2026-12-26 11:21:44.301158+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.3.0', 'sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', '{"digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250"}'),
	(46, '2026-12-26 11:21:44.790119+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.3.0', 'sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', '{"digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250","override":null,"accepted":[]}'),
	(47, '2026-12-26 11:21:45.52115+00', 'version.revoked', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.3.0', 'sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', '{"digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250","reason":"It breaks the build."}'),
	(48, '2026-12-26 11:21:46.285174+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.4.0', 'sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', '{"digest":"sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a"}'),
	(49, '2026-12-26 11:21:46.499021+00', 'version.rejected', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.4.0', 'sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', '{"digest":"sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a","reason":"Out of scope."}'),
	(50, '2026-12-26 11:21:46.963635+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.5.0', 'sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', '{"digest":"sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f"}'),
	(51, '2026-12-26 11:21:47.235117+00', 'version.commented', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.5.0', NULL, '{"id":"5fba180e-c687-462a-9e14-bbc5ec9153ad"}'),
	(53, '2026-12-26 11:21:48.205168+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.6.0', 'sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e', '{"digest":"sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e"}'),
	(54, '2026-12-26 11:21:48.449618+00', 'version.purged', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.6.0', 'sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e', '{"digest":"sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e","reason":"It held private text."}'),
	(55, '2026-12-26 11:21:49.039223+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@2.0.0', 'sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', '{"digest":"sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1"}'),
	(56, '2026-12-26 11:21:49.899718+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/guard@1.0.0', 'sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', '{"digest":"sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad"}'),
	(57, '2026-12-26 11:21:50.01929+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/guard@1.0.0', 'sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', '{"digest":"sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad","override":null,"accepted":[{"target":"skills","note":"hook:before-tool"},{"target":"skills","note":"skill:deploy/manualOnly"},{"target":"codex","note":"agent:auditor/tools"}]}'),
	(58, '2026-12-26 11:21:50.490606+00', 'version.submitted', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/house-rules@0.1.0', 'sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', '{"digest":"sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b"}'),
	(59, '2026-12-26 11:21:50.585133+00', 'version.approved', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/house-rules@0.1.0', 'sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', '{"digest":"sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b","override":"The reviewer is away.","accepted":[]}'),
	(60, '2026-12-26 11:21:50.907089+00', 'version.submitted', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'token:0d886027-df2c-49b3-b17b-505cec9f3e10', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/retired@0.1.0', 'sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6', '{"digest":"sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6"}'),
	(63, '2026-12-26 11:21:52.893223+00', 'version.approved', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data/kit@1.0.0', 'sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', '{"digest":"sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1","override":null,"accepted":[]}'),
	(64, '2026-12-26 11:21:53.044849+00', 'package.visibility_changed', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'token:dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data/kit', NULL, '{"from":"team","to":"hub"}'),
	(52, '2026-12-26 11:21:47.458114+00', 'version.changes_requested', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/lint@1.5.0', 'sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', '{"digest":"sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f","reason":"See the comment."}'),
	(61, '2026-12-26 11:21:51.52457+00', 'version.approved', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/retired@0.1.0', 'sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6', '{"digest":"sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6","override":null,"accepted":[]}'),
	(62, '2026-12-26 11:21:52.617551+00', 'version.submitted', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'token:dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data/kit@1.0.0', 'sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', '{"digest":"sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1"}'),
	(65, '2026-12-26 11:21:53.277166+00', 'version.submitted', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'token:dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data/private@0.1.0', 'sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900', '{"digest":"sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900"}'),
	(66, '2026-12-26 11:21:53.426442+00', 'version.approved', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data/private@0.1.0', 'sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900', '{"digest":"sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900","override":null,"accepted":[]}'),
	(67, '2026-12-26 11:21:53.69857+00', 'collection.created', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"visibility":"team"}'),
	(68, '2026-12-26 11:21:53.767973+00', 'key.created', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"id":"15f4a1d3-76e9-4ae3-99a3-b61b6ab26744","name":"Fleet","service":true}'),
	(69, '2026-12-26 11:21:53.869489+00', 'key.created', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"id":"6dab1655-9dde-4687-99cb-bb5dcaa8d5f2","name":"Lost laptop","service":false}'),
	(70, '2026-12-26 11:21:54.066434+00', 'key.revoked', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"id":"6dab1655-9dde-4687-99cb-bb5dcaa8d5f2","name":"Lost laptop","owner":"reviewer"}'),
	(71, '2026-12-26 11:21:54.236691+00', 'collection.changed', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"package":"platform/lint","from":null,"to":{"kind":"tag","value":"stable"}}'),
	(72, '2026-12-26 11:21:54.908598+00', 'collection.changed', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"package":"data/kit","from":null,"to":{"kind":"pin","value":"1.0.0"}}'),
	(73, '2026-12-26 11:21:55.583298+00', 'collection.changed', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"package":"platform/guard","from":null,"to":{"kind":"range","value":"^1"}}'),
	(74, '2026-12-26 11:21:56.072666+00', 'collection.changed', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"package":"platform/retired","from":null,"to":{"kind":"range","value":"*"}}'),
	(75, '2026-12-26 11:21:56.614327+00', 'collection.changed', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'token:372e1349-882a-4ae9-8d62-9e35296580b5', '127.0.0.1', '8c9c1a44-2426-4e44-8411-18824c328461', 'platform/stable', NULL, '{"package":"platform/retired","from":{"kind":"range","value":"*"},"to":null}'),
	(76, '2026-12-26 11:21:56.775547+00', 'person.suspended', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'token:bfc9e763-667d-453a-b931-cbb5064daad4', '127.0.0.1', NULL, 'suspended@example.com', NULL, '{"ended":{"signIns":2,"tokens":1,"keys":1}}'),
	(77, '2026-12-26 11:21:58.497766+00', 'user.signed_in', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', NULL, 'reader@example.com', NULL, '{"method":"password"}'),
	(78, '2026-12-26 11:21:59.531344+00', 'token.created', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', NULL, 'skillcrib on laptop', NULL, '{"id":"a8719b07-7363-443b-9ee9-5c2b36779498","scopes":["read","publish","review"],"expiresAt":"2027-03-26T11:21:59.545Z"}'),
	(79, '2026-12-26 11:22:36.260342+00', 'user.signed_in', '54bcb3da-55c0-4939-aede-fd13c1acace2', NULL, '127.0.0.1', NULL, 'admin@example.com', NULL, '{"method":"password"}'),
	(80, '2026-12-26 11:22:36.981575+00', 'user.signed_in', '57e627e0-1e23-4c42-9ab1-6296cc77e212', NULL, '127.0.0.1', NULL, 'owner@example.com', NULL, '{"method":"password"}'),
	(81, '2026-12-26 11:22:37.81745+00', 'user.signed_in', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '127.0.0.1', NULL, 'reviewer@example.com', NULL, '{"method":"password"}'),
	(82, '2026-12-26 11:22:38.75356+00', 'user.signed_in', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', NULL, '127.0.0.1', NULL, 'publisher@example.com', NULL, '{"method":"password"}'),
	(83, '2026-12-26 11:22:39.762723+00', 'user.signed_in', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', NULL, '127.0.0.1', NULL, 'reader@example.com', NULL, '{"method":"password"}');


INSERT INTO public.blobs VALUES
	('40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395', 94, '2026-12-26 17:21:39.496543+00'),
	('7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0', 90, '2026-12-26 17:21:39.496543+00'),
	('c65980fd4fdd7d0316900a459275f914bccf7a9f285078d0c8bdc64a94ae0524', 80, '2026-12-26 17:21:39.496543+00'),
	('0726c1bfe0a116e7b73b792a36207729cd9e8c47270febf9c89df0c7b73be1c5', 89, '2026-12-26 17:21:40.729175+00'),
	('0bd4a50eff79441484240808be5430b76555583814c591f038f02ba76bd73842', 89, '2026-12-26 17:21:40.729175+00'),
	('3902a89a367f635a388c1e895ba15985ff9311307f2600f385ba2b47f59d27e0', 89, '2026-12-26 17:21:40.729175+00'),
	('405d6ecc58e45d94b216beadf51e90a4a47c9aa4de088dc704c1fc231a55b438', 904, '2026-12-26 17:21:40.729175+00'),
	('475aeafcc52d8bca27201fab6d627b36301064fe803938273108b13e1427abfd', 164, '2026-12-26 17:21:40.729175+00'),
	('94a49beecf8a2fc82ec8dacda5a2edcc78ab94a4306f2a18604cc225cbcb19e6', 89, '2026-12-26 17:21:40.729175+00'),
	('b9b1282d2b779f16fe2398d15f52ba23675637f2e90839d0e02912aa9916a049', 89, '2026-12-26 17:21:40.729175+00'),
	('f91f38ccebe5855adf6c733f14462db729f9715a1b2054a63639d5e15f3856d1', 89, '2026-12-26 17:21:40.729175+00'),
	('5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d', 94, '2026-12-26 17:21:41.925162+00'),
	('76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd', 90, '2026-12-26 17:21:41.925162+00'),
	('d1c3e102e3524f7bb34d5cdb68cf2dc0783de5ebce969b9759bc0b3bc2176822', 80, '2026-12-26 17:21:41.925162+00'),
	('31e4d03ab4dc10ef05346ebbaa9b601954b144c5862b32906e8539612c8f0cc7', 80, '2026-12-26 17:21:42.648818+00'),
	('755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1', 94, '2026-12-26 17:21:42.648818+00'),
	('898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc', 90, '2026-12-26 17:21:42.648818+00'),
	('3bca51ed47a0a30756c2a54a28572f8296cd9d024b53863a35142b4314d4cbc4', 89, '2026-12-26 17:21:43.643756+00'),
	('4a5f33aec0947df583bec81d078d9bdaab0557112888de94407e022ec9d731ba', 904, '2026-12-26 17:21:43.643756+00'),
	('4ece1b6a3f896473a59cdc07b49cc13aeafb0b024d5badf3ac6c5f04280479e3', 89, '2026-12-26 17:21:43.643756+00'),
	('9570ed528130ec4cfff17be9b2e98c5dc8fcebee0f656b1b510f4c14701a9ecd', 164, '2026-12-26 17:21:43.643756+00'),
	('b24ae657b6faf4fc289c2aa91847e53f2630d178327e5220d2b4d55f919a9ae5', 89, '2026-12-26 17:21:43.643756+00'),
	('c1c0edd9856b4fb18b534a940bd8410f9383b1b9949d52aae45719dbe6352dc9', 89, '2026-12-26 17:21:43.643756+00'),
	('c5d0cfd2c6820c629d72ee4267f717d9e021993cc1752504a459045a1837faed', 89, '2026-12-26 17:21:43.643756+00'),
	('fd2e2a9f1e6921a8175ed9bf8b9027ae1256fdd8693b57420d3515902eeb9df5', 89, '2026-12-26 17:21:43.643756+00'),
	('4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677', 90, '2026-12-26 17:21:44.173146+00'),
	('6bea748d65034982cd8fcffdc816a65cac4447e35e2ab88a40aac6faecb9fc55', 80, '2026-12-26 17:21:44.173146+00'),
	('eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445', 94, '2026-12-26 17:21:44.173146+00'),
	('0a27abe12b31c040f9261f85791bb821604bab9d30c344a9bba588eb67393bbf', 89, '2026-12-26 17:21:44.673411+00'),
	('1fe2e5db38d405d816b844f842e30e1bb9ab6c39abfb586a4248298e1ccc6576', 89, '2026-12-26 17:21:44.673411+00'),
	('712707d932af104c6f990bfdfb7254eb53066e824a85d01bc949abcb0148e6ad', 89, '2026-12-26 17:21:44.673411+00'),
	('833ab9ee234ec9116e2205efdc46c4667ea1a522d58997644591a58fec3de2c4', 164, '2026-12-26 17:21:44.673411+00'),
	('9ab2ddcaa4b39ff62b59e12152f08fce0cebbcce3d87e3e95a2b021a0c39b2fe', 89, '2026-12-26 17:21:44.673411+00'),
	('b0b4ca8f9aa6653f7631df97c2a1c6c2cdf22668709d689bc2f9bc28a0f9d22b', 89, '2026-12-26 17:21:44.673411+00'),
	('cf00c41cbe3eba2b9705bc244a67890f1914e3ca77b6e8bde61e0b2609734e74', 89, '2026-12-26 17:21:44.673411+00'),
	('fd068a1787344c0924be5d9d4cf1a72531b680e55193971c275c041da9f40aaf', 904, '2026-12-26 17:21:44.673411+00'),
	('246782dd2959796edbf4ca52c62d90f8cc2fc837d00d82c3b118747d89edb8a8', 89, '2026-12-26 17:21:45.69845+00'),
	('6a9e19dc600fec1c0994253c35b7c667419a48c7e7b3c766b4759c75cff32256', 904, '2026-12-26 17:21:45.69845+00'),
	('87d2ebcb096b7d9cdeb35ab4bcb170c14162583bee365f02557f827b2812f786', 89, '2026-12-26 17:21:45.69845+00'),
	('a39bd9b41e523e4b1d36b4862fdfb3d92f58d6e7d408d6348aa9d3c9f9a7e7ab', 89, '2026-12-26 17:21:45.69845+00'),
	('b71f55f6750849a4bd3760849f6623717b84bf79e15300045a63767a48db931f', 89, '2026-12-26 17:21:45.69845+00'),
	('d842e05c3a11562011d12382ddcb0a9fe58639e71eb0189a36333e2b16416d14', 89, '2026-12-26 17:21:45.69845+00'),
	('e1ad2e6f065329e487b3c7e88eac34fd7dab143827b19cfa81ad943222e44136', 124, '2026-12-26 17:21:45.69845+00'),
	('e23d6a26caf7229186f2df58639146dd6a81e124a0f87cfdfe1071b6f416ac8c', 89, '2026-12-26 17:21:45.69845+00'),
	('ef1a421cfb6229b79fdb12a94b9799febf87ca4bb52e1a4c6ec8390753ee6d36', 164, '2026-12-26 17:21:45.69845+00'),
	('299cf3d5e582344aa6d4370aeafd5989a389a561140068456b1121f679ed6f2a', 80, '2026-12-26 17:21:46.20916+00'),
	('5152104da938eee20697d17cf390c48bfd273f4da4d6c1f439c4e48af80a9ede', 90, '2026-12-26 17:21:46.20916+00'),
	('5cb6eb658dbdc48aa75478ae3107c03b0098589d8aee1fbc47a9cd1abe29a2f2', 94, '2026-12-26 17:21:46.20916+00'),
	('043b1d4111cf7f1e9c5326912bd5c36050f1a701ded1591d714babf89c616134', 94, '2026-12-26 17:21:46.931372+00'),
	('28e23e439420db3432cb6fcd6558e196c8602666d1059d15fdfe44314404b1ef', 90, '2026-12-26 17:21:46.931372+00'),
	('d978ed4950443684f2e2cbd668f8a4355b16190fa4975234adc790faede3edb5', 80, '2026-12-26 17:21:46.931372+00'),
	('6cccac4fa2353055303aad40d9423442f86b6720500ff5c28214be4ef883903b', 80, '2026-12-26 17:21:48.969187+00'),
	('8b127035a863b489a6f1c7900f7e7d0053b63522402bd741a5e791c192803b23', 94, '2026-12-26 17:21:48.969187+00'),
	('b32c516becdd0bd56b12c988ed895aa28791cf770d0f892f8f5a6d2d0c672b30', 90, '2026-12-26 17:21:48.969187+00'),
	('0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66', 75, '2026-12-26 17:21:49.868625+00'),
	('3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2', 122, '2026-12-26 17:21:49.868625+00'),
	('63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e', 134, '2026-12-26 17:21:49.868625+00'),
	('8aefaa3be5f967a6889885338b47c5617471979a639cbd1f979205c6fa41c744', 234, '2026-12-26 17:21:49.868625+00'),
	('9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66', 113, '2026-12-26 17:21:49.868625+00'),
	('9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782', 128, '2026-12-26 17:21:49.868625+00'),
	('a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a', 50, '2026-12-26 17:21:49.868625+00'),
	('fee9b4d2282f4b2452087f8b90811a57f6914fd6bd2baba4434d7cc5c2cf0f6d', 82, '2026-12-26 17:21:49.868625+00'),
	('123d77869351358875f114f52f5e9953ca41df7dbacd48846cf45ee1675fb74a', 74, '2026-12-26 17:21:50.465293+00'),
	('172ea34e9be5fbe479d94d2cf2ba35176c0c68956ecbf5e1880c1d58352d4aad', 45, '2026-12-26 17:21:50.465293+00'),
	('91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2', 91, '2026-12-26 17:21:50.826913+00'),
	('155c09339cdd20fcc0004b7c9ae96387a856fc7afc4e6a25f9bd957ae27744ba', 91, '2026-12-26 17:21:51.611695+00'),
	('16ebbec730ff484388f9680c3a8053bf0bc8368abc53a3d868b76789153ed0ab', 91, '2026-12-26 17:21:51.611695+00'),
	('28294f785c876a7157b37b2d39f6c4a3388b39e2da27b7ce2a21482f83fd673c', 303, '2026-12-26 17:21:51.611695+00'),
	('2c201a13f54580ac20615f34a944c2144a2f8cc18e8ee6db188a483e1e0edc46', 2303, '2026-12-26 17:21:51.611695+00'),
	('304cbfd797d41c918d1f4298486b238872dfc10b5e3a6aa00e0d0f742e6fe5c5', 166, '2026-12-26 17:21:51.611695+00'),
	('7f473cd8b9a00d8ebdbe6dc0f01dd608058d794f48a9d2c6c91e7551aa10ae0f', 166, '2026-12-26 17:21:51.611695+00'),
	('915d31537d25463fd3545430875c3b788c6e7181f880c066bdbbfdcb44343248', 294, '2026-12-26 17:21:51.611695+00'),
	('982d6388ea4fa12c4951b483008addbc98231006c01a9bb5d33a2b6dbfcb64c3', 255, '2026-12-26 17:21:51.611695+00'),
	('9ba953cd83632d213916c1bd01510bef4107f075787761af38f6fe46616a19fc', 217, '2026-12-26 17:21:51.611695+00'),
	('a13edd40f87b508ff5df5045a532e5b3e96b37ae4d37081e05bec907706e47e1', 91, '2026-12-26 17:21:51.611695+00'),
	('a81a0196dfc79b7aa4fb4947588faea1149c6ef8ddc5491b672cfa6f98429c57', 254, '2026-12-26 17:21:51.611695+00'),
	('a8d6c8ebeb7ad92ae460b6edfd9272c1c4410053f2a908517ca8e8180eef71ca', 91, '2026-12-26 17:21:51.611695+00'),
	('c3dc060145ff14920f3b40effc8ff47a8ef4f9aa034e1593912aaa9a96fef138', 331, '2026-12-26 17:21:51.611695+00'),
	('d3a19774f4364d6e5a529030c3d15c5ae5eeb55a0b709d0f4a82c7f652a23136', 126, '2026-12-26 17:21:51.611695+00'),
	('d7e6503103ff726a0611c1bfc4a3dfa9e25ddb4b956dab1cae6805907b8ca8e2', 172, '2026-12-26 17:21:51.611695+00'),
	('f188c3d274e4da720ac6998c12708cdaeb2fc3bb5e0ae8b00a990d0acb1d9ff9', 91, '2026-12-26 17:21:51.611695+00'),
	('f50992d4a0fd61387e6df3a0144bcdfc1e19abb04591dbb9de5b0c4d12014f5a', 210, '2026-12-26 17:21:51.611695+00'),
	('0c89922e55082ce281aa132439ad576088564ed48023f40e49022a25987a88ff', 118, '2026-12-26 17:21:52.590996+00'),
	('4d4f465aa39d7d5d8cb37d1ffe92d07f2642b439258a7d5ea2bc438c3c3cebff', 118, '2026-12-26 17:21:52.590996+00'),
	('7710e6e0852177fec2bc7c400616b3bb271735fbdc1e65e60d74a500bf177db1', 118, '2026-12-26 17:21:52.590996+00'),
	('96a92f26de8b08e57b7d41b9dfb0ad43c0d3a51b3f84863d45c21bcea5b565eb', 118, '2026-12-26 17:21:52.590996+00'),
	('a8cdfdd75f7ec3e88cb9ef4f4305f638b5179a0beda308eef1fdb4b6c2e3d0b3', 557, '2026-12-26 17:21:52.590996+00'),
	('b91922e366e5d561a6cd177070adde6bbe2ffc8ec3bb03bf42c82b55876cbf38', 193, '2026-12-26 17:21:52.590996+00'),
	('eaa8ea3ed623b96823a39cd3944e1ff0f095c222525f90d14500e0e8609a06a0', 118, '2026-12-26 17:21:52.590996+00'),
	('fa1c032964f5957adc6ca88043f887ba10e96ad4a0565ece07b620b5a087ba52', 118, '2026-12-26 17:21:52.590996+00'),
	('fbf97b2e33d7ed4f13ea991590773610e5fb8e579f2fd62674c17c8fcc87c3b9', 153, '2026-12-26 17:21:52.590996+00'),
	('88ef1fe0391eab63a02e51a440e2ae5fe34c703d39c433f0619f1443d9179a17', 22971, '2026-12-26 17:22:43.548625+00'),
	('8a85fc6b11d71e6f011da097e9bffae14fbbd6320fd1680bdfee668fe328248c', 131, '2026-12-26 17:22:43.548625+00'),
	('bc2f01c4a9a6933d9159971a4cbb7737c53e312231c59355001a17d318e8e3b5', 22035, '2026-12-26 17:22:43.548625+00'),
	('bd535afc9ebdfeacf6c3de827c3c1f99acf2505b14fb6c1d3fd3bd893cc3cda6', 141, '2026-12-26 17:22:43.548625+00'),
	('74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371', 87, '2026-12-26 17:22:44.226301+00'),
	('8597df3a93dfc38354855c930088125822a9539fc9b63fdee0a5c0692d3c082c', 22954, '2026-12-26 17:22:44.226301+00'),
	('95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0', 97, '2026-12-26 17:22:44.226301+00'),
	('a1499d95abd8447558c535fe5554adcc3c9b988a0a39264a6283d430effe1e94', 43, '2026-12-26 17:22:44.226301+00'),
	('ddc35331a7f885c2cf21655fbb9264ca2e8219d50b89c0f90e2216d2261fd0db', 22480, '2026-12-26 17:22:44.226301+00'),
	('ec71e1428bd887f9ca6aad17c5b4b32a1f2325e47d32b050a99dda854ea7390f', 93, '2026-12-26 17:22:44.226301+00'),
	('36908faa0fb8b111677ce46d2a96d4003622476b5834fee98566646b0623deaa', 59, '2026-12-26 17:21:52.148921+00'),
	('3ab0034d68ccbfbb51bc240d0afa46ac0676c00ebe3bea84c5bfc85e7fcd4b08', 59, '2026-12-26 17:21:52.148921+00'),
	('53dfe069edb36fb25693d43f8b154b929efd91e654d649613a20ed120abdc6e5', 94, '2026-12-26 17:21:52.148921+00'),
	('97d8ea60c24f2205bf85fc52ac4a6a03cf44e5a98330cf79f8631a449b263787', 744, '2026-12-26 17:21:52.148921+00'),
	('9a1c8748b8b9deff3584cd2a95d6488048a0b39752441442a3a18ea8a21d6a65', 134, '2026-12-26 17:21:52.148921+00'),
	('a222ee7474b0b657c72a08ffb24c10ba6918fdf8d5b461bc816e13e7eef1a297', 72, '2026-12-26 17:21:52.148921+00'),
	('bfae03d8baaa960ae8df74cd60bb23e3cbe28b6b24effe915612e4fb158c0697', 59, '2026-12-26 17:21:52.148921+00'),
	('c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9', 91, '2026-12-26 17:21:52.148921+00'),
	('e32fff22d8807440c298c7d632db19cc3dc85f38bcb32933f0bc69dc0cafd3de', 59, '2026-12-26 17:21:52.148921+00'),
	('f001e1020041c0b2c2a252529a0cfb40fc89360d6c958ff319c382801b7e779c', 134, '2026-12-26 17:21:52.148921+00'),
	('f8db9dc386190fd8a478ccdd270849568823fe172d23f3957968d661665ee080', 59, '2026-12-26 17:21:52.148921+00'),
	('fbefd5e0c2e157ba6e9bc8eaed9157335f46d6810ec936df4f49b40d8fc715ad', 59, '2026-12-26 17:21:52.148921+00'),
	('ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2', 100, '2026-12-26 17:21:53.217369+00'),
	('06ecedd6db6c9970a8642ed80739d507827d28960b015fdfa959e3880c092836', 904, '2026-12-26 17:21:53.996933+00'),
	('0a4af333ac948e0ba37163512f988d294c0cb523a173b09ff8e4651aa6b7eb9f', 87, '2026-12-26 17:21:53.996933+00'),
	('2de240fcb0cf2cf932a962509762cbd8190bbeeb399ccdf492d5847b1def4a11', 87, '2026-12-26 17:21:53.996933+00'),
	('4d33d91b65505a68cfdf30cad2c28a2694849326f1edb57beb6cb3a8f7ad9933', 162, '2026-12-26 17:21:53.996933+00'),
	('50ce1db7ed120ef7b0400fb16e7213b505855877323e81dd4f490b95f17690a0', 87, '2026-12-26 17:21:53.996933+00'),
	('5ae1a2ab3294d84941c987244a645f4360d146a0768ceac14158fe991a396a34', 87, '2026-12-26 17:21:53.996933+00'),
	('9b0427163bef99bb68690169cbded9023e20048b5a5fe392ab7f8e0514bed1f3', 87, '2026-12-26 17:21:53.996933+00'),
	('ebbadaec450ca48184fc821e45ef16055131c593aa7237b51d3351a8b6fa06be', 122, '2026-12-26 17:21:53.996933+00'),
	('f444710d0a41be977bc8a26a28f680b3087e671b2f3c61ce88891bea0beb98bb', 87, '2026-12-26 17:21:53.996933+00'),
	('06382f51fb777cbb36260974a25a3af0c501a068902f9b3f75b9098237cbdf6d', 118, '2026-12-26 17:21:54.438916+00'),
	('22597aec3bcfa6e09c5ac39e8fb8285df91a5f9bf501dbd982511b58dd37bbe4', 118, '2026-12-26 17:21:54.438916+00'),
	('3c1b2080da0558fa799a15f6e12495e53becc5d52773b9386904a6c19afc1802', 118, '2026-12-26 17:21:54.438916+00'),
	('3f35ea55b3713dd6fade87804dbd90c9bf0714555860110ba059c4456c5c9cac', 118, '2026-12-26 17:21:54.438916+00'),
	('4de3ab2685368c4826b39fb10275c0bed64e324f4b5f2087b60fea007442fe18', 193, '2026-12-26 17:21:54.438916+00'),
	('57c6e90ab3bb93462a0f826dc49e698f9a088775c3e9bb670bce6c0ec05a6d1a', 153, '2026-12-26 17:21:54.438916+00'),
	('87949f440a8c34bde05adc393ee23ae0b50fee2303bc6d6b69bef373cf348819', 118, '2026-12-26 17:21:54.438916+00'),
	('912c40f27a8b0bf3399ed99871e412013c81450eecd1c37c0cab09df395a1a3a', 118, '2026-12-26 17:21:54.438916+00'),
	('d59192c50564f3bded047e317d13a0735616e0a509506bdae57cce70217704a0', 566, '2026-12-26 17:21:54.438916+00'),
	('05b809ab53a51f73071e282df88e01060be168683754cb0501fe4bc4ca561d5a', 353, '2026-12-26 17:22:03.82501+00'),
	('39d6eff8287d68f5a5b77a41f1522af426a97bdc899ef44ff04ca8c52c74d059', 1587, '2026-12-26 17:22:03.82501+00'),
	('3aae3ba16740fd5a567e56f02e7956aaea460e390c739d9c127817da43500754', 257, '2026-12-26 17:22:03.82501+00'),
	('def973fac26e7b088ecab1552a3c5773f896ae3602abcbd272b82538cdfd5315', 1204, '2026-12-26 17:22:03.82501+00'),
	('efc515fe8be713ac80281cbabbf0e09dd804fe609a4c4fe1330b22f7fd8f8a9a', 1236, '2026-12-26 17:22:03.82501+00'),
	('e5a549f4ff29a0b4f9a08b1e0ecc1452f6e1e5120a65b04317d41a356d1d5c02', 383, '2026-12-26 17:22:05.641928+00'),
	('368a1406d0350ddb7028958c288ca7add1613fcc4880d27d9305d555dbb064d6', 71, '2026-12-26 17:22:43.899698+00'),
	('5e767b4fc68aabed593bfa4b3bf061bd973a36dee381656ad33eaa1bf8814c69', 258, '2026-12-26 17:22:44.226301+00'),
	('79a168caccbdfd520e2256c5521b0ab8f27d9c7ad33c3ee5ff884e3307db2b56', 199, '2026-12-26 17:22:44.226301+00'),
	('c1c13cb2cc2c0cb624c91330c727c0989d5d3e1ae389737f88a08732626c9cdf', 24709, '2026-12-26 17:22:44.226301+00'),
	('e506747537ce288fc3ad966794e1c3e86508bb0f16407d375d00f4e3ba3d1016', 66, '2026-12-26 17:22:44.226301+00'),
	('e86a9f2878b0018ab5a14ea136980a0c98bd4efd4ba2c67da2e553fd8148b1d9', 229, '2026-12-26 17:22:44.226301+00'),
	('4415f128de1d03393af11bc2bb67ec91bb7689db086f3896104385f85e153ee4', 129, '2026-12-26 17:22:44.430106+00'),
	('d6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9', 131, '2026-12-26 17:22:44.430106+00'),
	('60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d', 91, '2026-12-26 17:21:52.431437+00'),
	('7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b', 93, '2026-12-26 17:21:52.431437+00'),
	('cebd6b216b00728a622d1752fa3bade2d40264e4eeca115a3139205c3eafaa90', 78, '2026-12-26 17:21:52.431437+00'),
	('a878a303aedb782277f5d7c20f341ba7d5c2ce0e438e9c8fb5359789e9cefaf7', 391, '2026-12-26 17:22:09.315627+00'),
	('0050c48e3652e8fe79239a6d762966b3f62f80301137308971b1319b50a87207', 1576, '2026-12-26 17:22:43.548625+00'),
	('031cafbc4f3f1b3f3604f3b1e909e19ad4ff2b0499dc3098b692bf0e3c414a5c', 167, '2026-12-26 17:22:43.548625+00'),
	('0466ae58a95c654d132f247c424b20a56dfa92b1117addf5239fb94c37ff3496', 1697, '2026-12-26 17:22:43.548625+00'),
	('065c4a716eaa8068bcda2c1d31547f70d32b425eeb117c6724df22e9d97a9287', 24705, '2026-12-26 17:22:43.548625+00'),
	('13a599dd87e48c3d2881f8b3f06fba8bba7d5a3b60b22b93659388bfe8b7512d', 240, '2026-12-26 17:22:43.548625+00'),
	('21a2230ca3c8da1cb65f574730100d76c14cd2e5ad1995571d0a050e0ba1e111', 1221, '2026-12-26 17:22:43.548625+00'),
	('262180fb4545a1128eb83ee9d7ab1f3759fa7511ea4c8a0023ad18a4d8e9f5c1', 471, '2026-12-26 17:22:43.548625+00'),
	('34069917316efe969b96546ad132662cd57af35d8192956046c57479967924c6', 490, '2026-12-26 17:22:43.548625+00'),
	('3862d4d3d60659d00abd6dd85651ef65a77971e37ff11be7c721d81cb293da2c', 145, '2026-12-26 17:22:43.548625+00'),
	('39db2d97f7f8a738cef6f3ffb788cb17f93a912798dea96db77a051397cdcc74', 497, '2026-12-26 17:22:43.548625+00'),
	('3e38223a6969571d64da7e05aaf0c44b2d4a471a526c2c25bd2ba1b258729f73', 22956, '2026-12-26 17:22:43.548625+00'),
	('3e86f258141e4e39b5765e45785d2388779588f043ee6d1b952b35d41b23c0ec', 470, '2026-12-26 17:22:43.548625+00'),
	('4bc1aa015275a0a0a158e8fb09b2e14d49676c23234de86de3bc1e78dc065b73', 1589, '2026-12-26 17:22:43.548625+00'),
	('62a0b299dfc4b3393daca423ed5bbcda1432951c8020c0a33288a4be07ad2c97', 169, '2026-12-26 17:22:43.548625+00'),
	('7456626d0da4f8818076459206a6cef715395ad223e0aeba0abae8ff3bf4a6d5', 103, '2026-12-26 17:22:43.548625+00'),
	('78324e740170e2e545b29e38cd2adf23e5cfec0be40bb11095e048eeb1faa20b', 277, '2026-12-26 17:22:43.548625+00'),
	('7d26952f3ce69f7f54dd1c6d1756e58a240b4fcdb289ff3a11d6fca851126057', 450, '2026-12-26 17:22:43.548625+00'),
	('829d93790c23e0c4068db5dc66f8339b53cc04ecda630308821a242e1907f898', 472, '2026-12-26 17:22:43.548625+00'),
	('85a8d30220349b125b14b0b2ef650dd7d97a0f234e2983b442e3eb4bf01b57c0', 485, '2026-12-26 17:22:43.548625+00'),
	('8ec6acb692aaa18ed4eaa9b2b916f4e127f549ae1323f16b707c50ef53d57170', 142, '2026-12-26 17:22:43.548625+00'),
	('8f5b0a9b0ec365510d75a53e1287523c277a5b58e31b7bd060a23af8e4de99f0', 118, '2026-12-26 17:22:43.548625+00'),
	('93b6f11cb120825f9603eaabcae7bc53c08c02ed0a98bb8d318af5824c2f2c67', 127, '2026-12-26 17:22:43.548625+00'),
	('b205902bae7a8162979f57e6c97c9e5b1e12ea7d79add54bf8d9da33c73986cb', 475, '2026-12-26 17:22:43.548625+00'),
	('b955a10880a9e2f2e8938502e647e4581db53fe46fe30c7851b7463afa6849c1', 562, '2026-12-26 17:22:43.548625+00'),
	('c01401ced4f2930af15fc6c88a12c0bcb2378cb86e4b9824e5229e02887caaa7', 1656, '2026-12-26 17:22:43.548625+00'),
	('c36c06671c97e60bff67de57b150e819001926a521ff773774959f63927dee91', 355, '2026-12-26 17:22:43.548625+00'),
	('d21a4d254cccdc7440e91551beb4dfb411b5437a3d146df1020775fd3f6383a0', 1698, '2026-12-26 17:22:43.548625+00'),
	('d3d06dd14eb5dabe4f344a5fd286bd17f74589a87da76f719a59526b01a81594', 553, '2026-12-26 17:22:43.548625+00'),
	('d6301299f199803aeb2ae21921e70fb1cb1c55b3e4c38fc199f158dd0403c2da', 126, '2026-12-26 17:22:43.548625+00'),
	('db0beaf6772430cf111bfb66077068facde5692b3ac8c2a625b0ec31ba3c361f', 119, '2026-12-26 17:22:43.548625+00'),
	('dce6b139b9faf20ea88b8a0c7a2eabac8ae376e088cc8c6ce96f380345477df1', 74, '2026-12-26 17:22:43.548625+00'),
	('dd12f13af3b660a2564f31662f34997293f5d7dcf8e18b1abd4ac191fe10546c', 294, '2026-12-26 17:22:43.548625+00'),
	('dd88d4852ed5e1bec1551502784b2ba66031d5e5321f1251fb64df0ee6aa68ab', 469, '2026-12-26 17:22:43.548625+00'),
	('e0a8f2a2eb230dcebdef00ae8907d50e57db240e28f561fa644ee073613a5872', 552, '2026-12-26 17:22:43.548625+00'),
	('e6fda5544482fbed4dd00e918567bebd70849038c7348e7178337ff000055733', 488, '2026-12-26 17:22:43.548625+00'),
	('f508a4eb5b05b1ddad0f859aa33fd99b2f9e9af02ba71ec2a4374e24b56f5915', 477, '2026-12-26 17:22:43.548625+00'),
	('0b4dfc357a058f603bd061af4a94bea3adc3b255fc9072bab22e28d4f9b4a8f9', 470, '2026-12-26 17:22:43.899698+00'),
	('157891cfb12f39aecce67bcf6e93c877f36993649795865e6b82ff597068845a', 89, '2026-12-26 17:22:43.899698+00'),
	('2ab38f1d5df63842a4ce53dc11759d1632ec0ee65dc8e215126f19633006ead3', 118, '2026-12-26 17:22:43.899698+00'),
	('2e63c795552e9137a43f2bfd2516a62ef7d816524725f12804f0129f818dd925', 216, '2026-12-26 17:22:43.899698+00'),
	('4bd069856b03cd8e386e8808f11e3f02f8e888ef1edd6b866592964dc2250912', 379, '2026-12-26 17:22:43.899698+00'),
	('525ee539fd4a88765550994aa42cd037cae28b07550c7a7617ad8f4301ce8407', 426, '2026-12-26 17:22:43.899698+00'),
	('63845586370099b36f8e2528f8aba9e4bdd30dca87a75f0f90d33c62885de751', 382, '2026-12-26 17:22:43.899698+00'),
	('78d37a0878184880c6f28ef274c62a4d2b11dc0d8ba533cfeb196063e2d97e90', 45, '2026-12-26 17:22:43.899698+00'),
	('ab4f6e309e455ece755163ad709ea484c7b9e0efcc0b897079f97d144200f1ea', 515, '2026-12-26 17:22:43.899698+00'),
	('b48c1c600b99d42eee50799bce76127cf1e62843dae0b8ec063cea94b0ce75c3', 433, '2026-12-26 17:22:43.899698+00'),
	('f915bbd04b99d324f3708fff642e0a80907751cff6a865d74dc9083b7a8308b6', 426, '2026-12-26 17:22:43.899698+00'),
	('1417d214b238fc6d1c28d5d5fb7cf99da569db8416ec1f72ae4fb410b9d89a66', 309, '2026-12-26 17:22:44.226301+00'),
	('31035b567b3db05e7f7724295cbb9a657a6c3799b80309a4f086e86fce8a4e8c', 173, '2026-12-26 17:22:44.226301+00'),
	('397e2f10054cb4ad8511bcead6e67c67d4a7c475ae11954471dc9a27d34a7724', 82, '2026-12-26 17:22:44.226301+00'),
	('57b718cc6a2b458cee2fcbfabffd8a00bfd17d58097ed08923516e0914ad6c13', 1543, '2026-12-26 17:22:44.226301+00'),
	('a880ba3fe1587e8d97b38e26826cb1894baa921a469cac6a8dcc39cd5c928be8', 1329, '2026-12-26 17:22:44.226301+00'),
	('c2ec72ca55733602c2d0ee16c5708bfb2677f59d0709931b903aa8de07c78185', 243, '2026-12-26 17:22:44.226301+00'),
	('cbbce996d2bf0ca991f07b96c7789277a2375483f38a04e5fb398938200fceb3', 1562, '2026-12-26 17:22:44.226301+00'),
	('ccb1a1b84e357a7c48cee4d09e3d15be599f9e9daab73617edee52bf24f67b73', 1196, '2026-12-26 17:22:44.226301+00'),
	('d6700166a9e1b12009cb732b08b390a53f26d83254d8c760c364990a733c0141', 436, '2026-12-26 17:22:44.226301+00'),
	('1ee504e845d74e843609ebf4ab65ab3a2aed34b1f9fb7e533f4819e0339edfb2', 219, '2026-12-26 17:22:44.430106+00'),
	('5eb186b3644ca1f7ed53d511327ef40aad984acd8aa06f11e13f9805e142a362', 413, '2026-12-26 17:22:44.430106+00'),
	('ab3afe4a729d09d29e6cb11d789c4b3cd4ada44df4aa3250592a3dd85b98520c', 440, '2026-12-26 17:22:44.430106+00'),
	('c44f1130bb444ca8f9c00ae105a0320bcd35ad5f8bffa956a53b329205447425', 73, '2026-12-26 17:22:44.430106+00'),
	('c4b5469e2a365fdb8acad46799649f4ddb601a2ef569d4c420bebf2dd8c30c80', 324, '2026-12-26 17:22:44.430106+00');


INSERT INTO public.bundles VALUES
	('70140f98-3f59-4e5a-b1ac-64b9ccbf1e0a', '8984434e-5042-41b9-8377-514b5e46f264', 'agent-plugins', 'plugin', 'current', 2, 'sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 'cc354e17a561e1ba4fb865cb70c7ee21fac113ea2f785d685d1ef7edc5dec685', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('807294f4-3e73-449b-b29a-d54a923f3e24', '8984434e-5042-41b9-8377-514b5e46f264', 'antigravity', 'plugin', 'current', 2, 'sha256:78029cbd994fe7d6ca29344fd005e7520a3385703b36676fb3e6275c570b1664', 'a163e7e39e1de2d6be1354cd893a4300f4dd18f210b2cbe0b1832efb2a349deb', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('fddd58c9-c716-44a9-9c3c-529ce86327c1', '8984434e-5042-41b9-8377-514b5e46f264', 'claude', 'plugin', 'current', 2, 'sha256:8ad286f74faa2d607a64fdc518454752e2c5a649e28ce55ebd2f97309a96667d', 'a79e2874c4dbd381410a44af2970069cd7c87a5fc64ff51b910f076844d54336', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('d0308a8b-3dff-4456-90df-f35b84f1637c', '8984434e-5042-41b9-8377-514b5e46f264', 'codex', 'plugin', 'current', 2, 'sha256:6adc8e8629a18754a20069a8df996ce0b0f0afc4c493227a51910a208f81e4f5', '46a4b6d8aba2a40cdac62a61aa680183954b9d3f7c84bc3e9546583dbea5c5ee', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('c0c42dcb-e6e1-43e2-ba45-073d0c4b2ee3', '8984434e-5042-41b9-8377-514b5e46f264', 'copilot_cli', 'plugin', 'current', 2, 'sha256:e7710edc3f35d7de16b769d56af06a3772f8bd47c5cd9ad36fe911c4dc98e84c', 'ea11f799cd1c8a83736f0f7fc97241dd80dbe2bac437ed38c1209a8d0ea9ffb8', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('6eff82f4-d25c-4b8d-af78-03dee1493b5f', '8984434e-5042-41b9-8377-514b5e46f264', 'cursor', 'plugin', 'current', 2, 'sha256:fb7d6ffa04ac349611f76e581aecafb5b9b721dc9e3998a0a86e78190f93723b', '57040161e953e426842a021afd5a073880d4fca16e8f598ea704664c61295062', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('2e8cbf21-acff-49b5-9489-2f835004caa4', '8984434e-5042-41b9-8377-514b5e46f264', 'gemini', 'plugin', 'current', 2, 'sha256:14718ab3872903ab0147430379b3e59ed0cd1dcea71e6feed047987ece26a4df', 'a75791b436126d31d139b8711e46ec941da4a579204d1cff5e5ff447dab65e4f', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('04a96431-0628-4dd5-8b5e-c95f235c07d1', '8984434e-5042-41b9-8377-514b5e46f264', 'grok', 'plugin', 'current', 2, 'sha256:f23fd6becafe4b7717e05e81048f06ae2e63209502b2ace544ec2b5e1061af91', 'f3330672294c64132964efad6017c17f6c86c1754d5fcc68ed5783396adf9d96', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('7508f8b5-9e34-4b08-90ba-5a24ce7ef790', '8984434e-5042-41b9-8377-514b5e46f264', 'hermes', 'plugin', 'current', 2, 'sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 'cc354e17a561e1ba4fb865cb70c7ee21fac113ea2f785d685d1ef7edc5dec685', 'adapted', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('1d5b7781-54d1-4222-b4b1-cbc23c265952', '8984434e-5042-41b9-8377-514b5e46f264', 'json', 'plugin', 'current', 2, 'sha256:a176dbf82229dfe4de8617866166187f3a992319b322fb130780db8e944d454b', 'ea128c46d76da9f334271a8eec8c844e0683a1fa5fee1d3d9296087f6a31edcd', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('5d752c8f-faad-4caf-9f84-62391c6eb57b', '8984434e-5042-41b9-8377-514b5e46f264', 'skills', 'plugin', 'current', 2, 'sha256:e5ee437aaaa2f9e34658d213d806b51e68d320617e15cbcaca1fc16242fca9f5', '891dc59295c88539932ad564046ed7144b8f80acc13b771d67097c7ce7ff7902', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:40.870299+00'),
	('8051020a-c9c8-45dd-84a8-c2b10389879a', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'agent-plugins', 'plugin', 'current', 2, 'sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 'b5075f12219107597492256a91ec8bfdf994ee892c8069e6a6c6122cafc889cd', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('df970f62-833d-4584-a647-9c5ecb59489e', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'antigravity', 'plugin', 'current', 2, 'sha256:497f39bbb98962118ec7ac033d1bb4552bd514c93a085d14a266d5d42ab9d6ba', 'feb747b1b6782a61d1f6caf48b73951ccad2ab0f97d39710ace0e0edc702d941', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('f3224078-0e8b-4b2b-98e9-92805e7c9d9c', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'claude', 'plugin', 'current', 2, 'sha256:c5ad69b73af72790b9463eafc2e5b81667141ea9b15af81ad95f3593c804c1ba', 'c8c377772c42c3f6130e42b32fbeb22ba1b42766889a3e5c1d32a7964f6fdc56', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('e0f589d6-4e90-48a8-af64-3c035d27ef23', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'codex', 'plugin', 'current', 2, 'sha256:5fb0b1b4431b3a5e5c11e43a9fe85113aa51cdbf2eb01bd71d55bc6b78394ec7', 'dc3f03ceaef58dda43b8905f75d7c3906f31ca6c84e6e4fb1707478e8a77d543', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('3ea9b8a1-3562-415f-a763-faa9f18c4726', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'copilot_cli', 'plugin', 'current', 2, 'sha256:0cdb327b6b9b983efce42cb3ae45c8122f478b64973325491a7e506e4441d9fb', '58cd25e7b5803e5c54c8decd1fd97b41b225f25e1350e575bd7073a92589da23', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('da59d489-b71c-44ed-a16a-0cfb92974062', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'cursor', 'plugin', 'current', 2, 'sha256:48ea9706cd783a3c1533fa67b1f2c5d97c901a46ad468a55924242c3bcbc42e2', '92079fc58104ecb7e5bfa0f05b3e4c181f14714ed4e6cee7058ffdd17dbffdec', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('a4c156ce-d93f-4f63-b4ee-1bd118c6782b', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'gemini', 'plugin', 'current', 2, 'sha256:337e15398c38867578cdd74309999bdbd8fbc603bbbc469d10639bfb94f6a020', '7494586f0d9f8af975f75e1c6fa484cff551f0ba62463319d7dda1583ccc5633', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('175c923a-bea3-4796-97c5-80b6ccb3d933', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'grok', 'plugin', 'current', 2, 'sha256:2742e74a16563c86efa9dbe0d86f7d11c31109fdd3c0b2f7cef8e37c6c47b6b5', '39bc4ad38df8852e8a1e48c54970510aae29529c705f0aa78f30e6254eedcf81', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('fb23d645-60b3-4423-8969-eee1c9e4c7b4', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'hermes', 'plugin', 'current', 2, 'sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 'b5075f12219107597492256a91ec8bfdf994ee892c8069e6a6c6122cafc889cd', 'adapted', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('28cc4225-2671-4d5b-b90d-2ac7a60251ba', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'json', 'plugin', 'current', 2, 'sha256:cb2288b53fd2c1876147646830f0647152e2285f4d3f2e106133493e74123219', 'b6e6b1f82b3126c0cad771babfe57bc58237347e99c7f3284f44ec644b6af7b6', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('3a62c248-e8c6-4a5f-a8c2-7b659d848f71', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'skills', 'plugin', 'current', 2, 'sha256:2bf13017611fd86d88d1d39ba885b6dbfaed3ec3c87ea9d31b5e0fce68e8293e', '8c5d798e2ad4b4db2a9483979908afa9333a56951ea723ae6e59a84dd3e7538f', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.007294+00'),
	('3eefd10b-ab5c-4d55-b9ee-87d7d78438a6', 'be42a99d-2782-422f-b420-f3598db1134e', 'agent-plugins', 'plugin', 'current', 2, 'sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', '4e130faf5d75a2a04e381c6d19d60875ac901a5003d90a5aba186f3059434848', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('5ba0f0e7-1dca-4450-889a-5e2d3888874a', 'be42a99d-2782-422f-b420-f3598db1134e', 'antigravity', 'plugin', 'current', 2, 'sha256:a21ad6eae2659c2d89f69ba57322f1caec9e04d2cbe7de3650b792c54056bde1', 'b931a0f70a7073156535871a6c76e4db93b57b2a5edad4ae3f1b25ec89126151', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('3caf8e0e-f938-4719-a747-b7bf82823583', 'be42a99d-2782-422f-b420-f3598db1134e', 'claude', 'plugin', 'current', 2, 'sha256:be73a1777f006f72cdfb61752d90782ad578cfde215a191a14e89d0f275d6c57', '3246b813a921bc823bf42520f47bae34e1573fd79ed9ce7009073f7eb2c8a569', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('c601b3d5-9225-46ab-ae32-eb01fd7b6576', 'be42a99d-2782-422f-b420-f3598db1134e', 'codex', 'plugin', 'current', 2, 'sha256:e55823278f7890ce557e5b633104ce99ac1c282ea23ac62646c834e7796ece37', '114de68c3837a2e2071629e0b26d6b9819a2c1ce7487bbfdff5f224969fc7ebc', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('2dca0816-e1ff-49aa-a4d5-b11958ca5d1e', 'be42a99d-2782-422f-b420-f3598db1134e', 'copilot_cli', 'plugin', 'current', 2, 'sha256:8cb75d8d97b1a3f356f02cf1e46156d86902e3776607e3f09b51db2001d2ad60', 'ea49049eb78ae0b00407a91f6ad1e60c57e2fc237ef92280c5e5e4e0a1e63d64', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('edfea9b9-f9ff-4ee6-954c-4c51eeae547f', 'be42a99d-2782-422f-b420-f3598db1134e', 'cursor', 'plugin', 'current', 2, 'sha256:f56ccfd8426e8afd576b807da0bbb7f76eccb83d5e834db2ca663045ca32b0ba', '2a133bb3a08dd446be0f219d840889d5e5d6d6ceb5944d04faf1851c92ac865f', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('79e4ba85-75de-4416-872a-669390198e66', 'be42a99d-2782-422f-b420-f3598db1134e', 'gemini', 'plugin', 'current', 2, 'sha256:64d941c29ac43c6148948ea6f5338b417f56eb990e56f750ab645fe997b11f57', 'e083eaddd365b09fa33be31581e109a5a0a655eb7447bd92f9e90f1195797971', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('76f77f6a-e4df-400c-8ec6-32e8f68b1050', 'be42a99d-2782-422f-b420-f3598db1134e', 'grok', 'plugin', 'current', 2, 'sha256:33b2c419139c9ac845c47636bcc909785425e02b42575efd3c31c28aa614be74', '47586b9f0234630f9584fa6f07c0042456b8f62893afb8902a433a003bbf5ff4', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('39972960-3785-449c-837c-7b0b600ba481', 'be42a99d-2782-422f-b420-f3598db1134e', 'hermes', 'plugin', 'current', 2, 'sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', '4e130faf5d75a2a04e381c6d19d60875ac901a5003d90a5aba186f3059434848', 'adapted', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('62ab2e0f-73c5-48c7-85db-4630e38a9e29', 'be42a99d-2782-422f-b420-f3598db1134e', 'json', 'plugin', 'current', 2, 'sha256:ffb1739fc4a6a38a0ddaf825260f3ff61e5c92ab2a299d31ad1d387b4b33697e', '78b75fcca81309bb9816cd5c61b97750b941e43e3849c20ec6f82663e55ad155', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('72fa8ea5-e3bc-4bea-a7cc-0bd1361970c0', 'be42a99d-2782-422f-b420-f3598db1134e', 'skills', 'plugin', 'current', 2, 'sha256:eba6542a2a02c3e0c09b57cfb17faa3a3073e8c660ef8f58fa673006ac875e3f', 'cf166f564f4bfa05eac5fed60743738f5b2247f38a8aa45fbc66a77e59d14587', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:44.879418+00'),
	('83cbfbce-33e6-466d-a892-2b37367da335', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'agent-plugins', 'plugin', 'current', 2, 'sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', '011fe7e6cdd7be291c5b1ae43ea48fa73792cea595de42b9932158dd9fb93920', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('54c9284a-c28b-4448-b124-c8b4d0379d30', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'antigravity', 'plugin', 'current', 2, 'sha256:79ed5e665e7f25f26b4da9260eb8c925e7497dbca3c0b9d90dc38035ebf209c0', '7022d642c91a7123d2f26c62657961db31d121de59c10cbe455754c23a6c6436', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('417ab149-8c7d-4bb0-8baa-616e69397f8e', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'claude', 'plugin', 'current', 2, 'sha256:5868083d60e25e9ee58911aa699569ce3c7057e5bce28f639825f0701e405e42', '7dcaeac08ec8c223ab209fdd5a6616b810b6681fcf6630075f376dd97cd71b85', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('f8ec2d12-7da2-445c-860f-9765afc6fd24', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'codex', 'plugin', 'current', 2, 'sha256:301bc9b526eadfa1e1a96882e02f0f243a8b08e0300559c2c2645dab1c94304d', '6dc31371c6a04cb954239e27f17f20765939309ea9db257200e413f5d1eaca02', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('e30fd91f-9cf3-4673-9c91-98750de435b2', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'copilot_cli', 'plugin', 'current', 2, 'sha256:5266ff69449deb2d6b4e898a8e29677cfc3df0bb0fed5a516be2dd4acc6cc1a4', 'aeac34139ba7e94ccec2e9b7d6f2bea83b5d2c73aea86a3d62c0151e2da69131', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('ccb1f304-45d6-4f17-ac73-c9b3e35a133a', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'cursor', 'plugin', 'current', 2, 'sha256:65b00f9b42eae219212e4a2b145bcbb0ebc87536de26d2dcc94f4ef9349c0fea', '44a446ed0c55e5e21813db9466124025987ab24c51ba05e36692fae1c458ee61', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('a23c7133-c122-4398-b345-a6220984807c', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'gemini', 'plugin', 'current', 2, 'sha256:19e5f5a5c8e1f7ef38b5416ad1e5365eb0e2598d3493aa5aa385232ed9ac6a72', 'd4b5c1ea82f9243cf4ba06c66cffafe5dc09d63b20c1901f562decc50354a7e1', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('6575adb6-74d2-4248-a91a-9b86d123b535', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'grok', 'plugin', 'current', 2, 'sha256:46be0e52e1a5d4b1acfdef66bf96edb1f5a458c5a7dc5248d3b042a5ec619088', '67dc5d089d645018204371f21a05ce16ab014ca7e1b97e4e38918c154d9b847a', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('7ffe998f-8513-4881-b244-882ba3a2ab1f', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'hermes', 'plugin', 'current', 2, 'sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', '011fe7e6cdd7be291c5b1ae43ea48fa73792cea595de42b9932158dd9fb93920', 'adapted', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('eff82c6b-c888-48d2-aac0-4d7640994672', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'json', 'plugin', 'current', 2, 'sha256:a37522cdf6e50a925f1a8dac011e649078392c833345b9426227110458451837', '2e8341827e24dd46b8f62c7d9df61fe6243ffc66d7cc5802f9616ac0e389209d', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('367d768e-bde9-4dcc-9245-50652bc4bb63', '25256381-1b43-4c56-a2ae-f10df21dfed1', 'skills', 'plugin', 'current', 2, 'sha256:874ae6f7dd4287b097dc74b7d2fa77156ba0ce0130022c5fd695a3f99a145ac9', '77f072592c50caa90d80a95c57942d08ae42f7bf4d16377a26aeb1a6cb23d5a3', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:45.825752+00'),
	('c344ba0d-4ec6-4815-a2cd-695534ab1318', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'agent-plugins', 'plugin', 'current', 2, 'sha256:a667da12739ade322ece38f5eadce9906d68513f16039f64ae2eee7a5597ad96', '7ef196dcda723088fb9f913f9a26a730853e9cbed04258913e75ddce5f102725', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('0e2f5a78-7c94-4266-93ef-e9182354ccf8', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'antigravity', 'plugin', 'current', 2, 'sha256:5b95303857952b60653427b70d6e26a7b2c47755fdc91a24a5982dc647a00633', '4eb6d94d03ff42050e800bde3b3523604aca97290d7d6b87e7bb5f3cfe53c6d9', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('eff14346-cc6b-49cb-b113-307c01cfb671', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'claude', 'plugin', 'current', 2, 'sha256:99fb95373845c04efd9f9cbbdd6773c12131a81c168cef6d7060d7a47feb29b4', '56fb7257a9d2052f5fd538d97142bad07e0f14c06ff083d7f04bfb347c5b5464', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('0cda2332-86e7-4a69-9a8c-72f62de8aed7', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'codex', 'plugin', 'current', 2, 'sha256:45a993147c4f44f30e572614b2b0f0cbc3aaa855bd8e3ae32f4bf45246599986', '4ef6e9c3ea5d9e493a1a6984b1299e9d49cb1e693c4f2cd9abe2ac970995e624', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('912a6543-a1ac-4052-8198-e5ce427f6d72', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'copilot_cli', 'plugin', 'current', 2, 'sha256:bf2a2ec51cdf29b48c05caec3e59f764699b9052dbb8763795de63b4fda08645', 'ceba94e86e180819a719edae206a27c31e4de3e7c3e4b84b5c3926d15ceff758', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('415b5e04-8207-407f-bb00-5c90e15c7d76', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'cursor', 'plugin', 'current', 2, 'sha256:4e3a05c2cac8bf1fd1822db1697adbc44cc269c51ff4691c37465e2e0c83f7af', 'b51067be6ee659328824f77db2e3380c62bcd82bdd60945cda4b73663f025592', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('74ee1e8b-f22e-4b1a-bc58-3e23646c810e', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'gemini', 'plugin', 'current', 2, 'sha256:6f9561d42980b06e8f655b262551127c46f1c18687f009e9675756a14105c988', 'c41b737389009b278966b5a901843fcee9fdd7013c802e84b3438cf6f78e58c4', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('5cb55a6a-3ffa-4fe4-ae4c-262db97f7657', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'grok', 'plugin', 'current', 2, 'sha256:95be34117a6d95280ea66202d999ae8ceac6457486965d2a75f316cdd3e71c88', '67d36410e1ed4252323965f72d0fcc1dc8028e5d61c04edc114b99fa5a67d945', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('58bf330b-1d03-45c3-becb-57b5ef7ca9b7', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'hermes', 'plugin', 'current', 2, 'sha256:a667da12739ade322ece38f5eadce9906d68513f16039f64ae2eee7a5597ad96', '7ef196dcda723088fb9f913f9a26a730853e9cbed04258913e75ddce5f102725', 'adapted', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('ee57ed27-a409-4d84-9579-a75f596d18f0', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'json', 'plugin', 'current', 2, 'sha256:3f450b1d0b7bc20286928f83b14b6d34edb5fa31078c96977bce8fcfdd39469b', '8b3da939c00961c4289e0a0f7b8810021d2a154a088de229a691d056bc24b7a7', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('63a84c2f-c95f-46d7-af67-1117626f4a6d', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 'skills', 'plugin', 'current', 2, 'sha256:b701965e8799873c03cd726e4db3f0519684f7703d6d8c4a6bbda35a65b34145', '3cf272cb43b24301e335ed54324396307f2760bdcd268d177ebf04d6d7979b32', 'native', '[]', '[]', '[{"name":"private","description":"Helps with private. Use when asked for it."}]', '2026-12-26 11:21:54.581555+00'),
	('bcca21ec-67e6-4f44-80c6-f07b863c5c01', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'claude', 'project', 'current', 2, 'sha256:d9754ec1cdc2afeb1ba05cba789b0f545d6f67d93aabe5e95c247077451949de', '84024c7f3959c3661d7fa007b2a6b1712b9084600bfc87db032176654e66d96e', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:22:07.105288+00'),
	('90f2558d-a863-49d5-86bb-73f33829c68f', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'agent-plugins', 'plugin', 'current', 2, 'sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', '83c08ffa2c835b315fe8e22658f4560bd372b1bd10282213ffa1ae8c3375100d', 'partial', '[{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Agent Plugins has no place for this hook in this form.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"dropped","weakens":true,"why":"Agent Plugins does not take the manual-only flag, so the model may start it unasked.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":"mcp.json","line":4,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('8a645f5a-b3f1-4262-a11c-e0743cf3590c', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'antigravity', 'plugin', 'current', 2, 'sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', '26d8a0d95a5891691b01009bc8c94c21ba48e59c6fce27e908535225316059ec', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Antigravity does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"advisory","weakens":true,"why":"Antigravity cannot enforce this. The model is told in words.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Antigravity gives its hooks other input and expects other answers, and the hook adapter does not know them.","path":"hooks/hooks.json","line":7,"fix":"Write a hook for Antigravity, or do not deliver to it."}]', '[{"kind":"mcp","path":"mcp_config.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('211baf6d-ee4d-4ecd-8ecf-2eed6d3afada', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'claude', 'plugin', 'current', 2, 'sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', '955cab121a284108aa3d06d9376a790c642c7c33dd70b918a358358e6a961422', 'native', '[]', '[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"\"${PLUGIN_ROOT}/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('2d68375b-a246-4298-9ebb-61053fee3345', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'codex', 'plugin', 'current', 2, 'sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'fc436cea33eb5714012c92e9b05eb5011e7685b431717ade208859ff4b6b6c90', 'partial', '[]', '[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"node \"${PLUGIN_ROOT}/.skillcrib/hooks-for-codex.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".skillcrib/hooks-for-codex.mjs","command":".skillcrib/hooks-for-codex.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('eb295988-116a-4f1b-83b1-5fc8e1b1dd69', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'copilot_cli', 'plugin', 'current', 2, 'sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', '549d22dc2c31e4065318c24d89c3a16fc6e8f26fb844e13141a172989520c3c0', 'partial', '[]', '[{"kind":"hook","path":"hooks.json","line":5,"command":"node \"${PLUGIN_ROOT}/.skillcrib/hooks-for-copilot_cli.mjs\" 0","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".skillcrib/hooks-for-copilot_cli.mjs","command":".skillcrib/hooks-for-copilot_cli.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('9bdc5282-f092-4d19-80e6-b3fc3a368614', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'cursor', 'plugin', 'current', 2, 'sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', '57f5e43af9fa7b9e53482a29bfdd0895577c30d34814603bf409c6ebffa8c008', 'partial', '[{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"dropped","weakens":true,"why":"Cursor has no list of tools. The agent is made read-only, but keeps the tools that change nothing, and MCP tools.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"hook","path":"hooks/hooks.json","line":5,"command":"node \"${PLUGIN_ROOT}/.skillcrib/hooks-for-cursor.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":"mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".skillcrib/hooks-for-cursor.mjs","command":".skillcrib/hooks-for-cursor.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('6dbd83ab-b509-4d1a-aa4f-93cac5990f20', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'gemini', 'plugin', 'current', 2, 'sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'bb8c0656305eb75325b678041257a01d3403661e788b90c187ef0bb6adf8ab58', 'adapted', '[]', '[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"node \"${PLUGIN_ROOT}/.skillcrib/hooks-for-gemini.mjs\" 0","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":"gemini-extension.json","line":6,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".skillcrib/hooks-for-gemini.mjs","command":".skillcrib/hooks-for-gemini.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('fe833628-f9da-478f-979e-bd88282049d7', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'grok', 'plugin', 'current', 2, 'sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'b5555107f90090da2511b2b860724890f47c0af755e533ea63cc6c25fbf4edca', 'partial', '[{"id":"hook:before-tool/plugin","at":"hook:before-tool/plugin","outcome":"unknown","weakens":true,"why":"Grok Build documents a plugin''s hooks, but release 1.0.34 was reported not to run them.","path":"hooks/hooks.json","line":7,"fix":"Try it on your release, or install the package into the project."}]', '[{"kind":"hook","path":"hooks/hooks.json","line":7,"command":"node \"${PLUGIN_ROOT}/.skillcrib/hooks-for-grok.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".skillcrib/hooks-for-grok.mjs","command":".skillcrib/hooks-for-grok.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('2b6247a7-e8a3-4da6-9942-33cc4b24a1b6', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'hermes', 'plugin', 'current', 2, 'sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', '352b41ce08fe971d3e3d92f936995f07468fdefa46aadca00b99012dfe965e2a', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"dropped","weakens":true,"why":"Hermes does not take the manual-only flag, so the model may start it unasked.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":"mcp.json","line":4,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('211c3d15-c521-4a7a-a244-4e886d3ed56c', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'json', 'plugin', 'current', 2, 'sha256:feafe5142da7486708697ae3ed8fad1770fcee4d6d0326b56af168acd4a3c174', '53808d76f4a9a767652e7d3a62e1a48c5e47bd7e905bf781c546cae739df63cb', 'native', '[]', '[{"kind":"hook","path":"harness.json","line":71,"command":"\"${PLUGIN_ROOT}/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":"harness.json","line":87,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":"guard.sh","command":"guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('4bffbcf1-f2e4-470d-adb3-3c0d989c368d', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'skills', 'plugin', 'current', 2, 'sha256:08e6d43e68aeb060f505f0bed63e0a2920ab5e8976ac0752f658e76982493d1a', '210a188b1a84fa90cc8407d2400ece1629accb3effe69af5aaf507e7ac91de16', 'partial', '[{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Agent Skills has no place for this hook in this form.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Agent Skills does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:21:51.863988+00'),
	('4716efb8-f3b3-4acf-826e-602d21c0da26', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'agent-plugins', 'plugin', 'current', 2, 'sha256:58f71a10f682951ceaeb859d320196c5351d9cf3d4d17e318de9086735c987bd', '2c70d9bb69d3ea8165110aa38be1eade68eabac6108f5b00364a3366a22e8a43', 'unsupported', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Agent Plugins has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('4b286b70-bde1-4a48-86d0-3fe344464f1f', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'antigravity', 'plugin', 'current', 2, 'sha256:1d50fb966ef94b43cc93299a17c7180cd80e3d4737b48157f6cd2897b7d7a58a', '670e8445cdb00c26337fc2a22189df3d0c254a9696bfdb125c05c3b5d26ed006', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Antigravity permission rules here.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('df565daf-5238-4218-a6f6-afdef8ff8604', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'claude', 'plugin', 'current', 2, 'sha256:5a45e1cc77e3f98566a3853a3e7209ac78a68159eed03476e4aca73c90fd0b7f', 'ae4756c370146170aa63022f62ba9ab673eddce21189b5f4b0231748ea3465ed', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Claude Code has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"claude","description":"House rules"}]', '2026-12-26 11:21:52.304748+00'),
	('94eee7ac-49f1-48a4-9bf9-f334c9aa6e2d', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'codex', 'plugin', 'current', 2, 'sha256:54f07799eb85e528b2972702c6a4a11330c4629e91383094f2030c3cdf68918f', '1ba242f58b2c612d6ecd2f0ca73774187105e0b1b603c0b138499b14dbfdda75', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Codex has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"claude","description":"House rules"}]', '2026-12-26 11:21:52.304748+00'),
	('4b7efe8f-5131-4ecf-bbd4-fcd6cff37048', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'copilot_cli', 'plugin', 'current', 2, 'sha256:3d3560961c2a82ac70b0399f3a2b4ee6324f3b94539a365be882d1fe2a9e9cc1', '3748bb6f1a45e94ce578826b7b10767ab779677cbd15824d9e69ff49343aad2b', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Copilot CLI has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"claude","description":"House rules"}]', '2026-12-26 11:21:52.304748+00'),
	('c09e3925-8c98-4bef-a97a-6cd6d4361c8d', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'cursor', 'plugin', 'current', 2, 'sha256:bbfb0b8317757dd7ce962e11a8f4116d7ba0ad6f8188d21dfd47f133ffd986d0', 'a1311a540b21f3fdd2b80ce942c7779f5bc8b0f0cd0fe281b30eb8dcad587a30', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Cursor has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('819fd096-abcc-4074-8f25-65d4fe3d47d5', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'claude', 'home', 'current', 2, 'sha256:f15ff9def6d615f04c9aac565434eb2d86d6b9264d0f0ee5fdfcdae514e31135', '13e780e5a00e4da52b1f4fe523e5e4141c114fbaff683ffd5d41944257c529c8', 'native', '[]', '[]', '[]', '2026-12-26 11:22:09.343446+00'),
	('a9c9c3c4-391e-4b17-93ae-f4c7e3e59e87', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'gemini', 'plugin', 'current', 2, 'sha256:b2c4badc5ac222464ee6af9c61f7a70262ab3b5cec521dfbe55ac803b071ba94', '33232ba06869cc901bebb174286d7d1c6944bd120f19ceb9f5bd9edb130bf61e', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"unknown","weakens":true,"why":"Gemini CLI gets \"deny read(./secrets/**)\" as an expression on the call''s text, which another spelling or a link can pass.","path":".claude/settings.json","line":2}]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('5300d9bb-ea46-48d1-a1b0-bb808fbb454b', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'grok', 'plugin', 'current', 2, 'sha256:db7ce270806603523437ab0ed48a7b3149e95a57046cabab4cbf15ca89dfeba0', 'ddb17f70358bde54fd536034dabf847ba1e4dda720eea0f92f4057744e795000', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Grok Build has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"claude","description":"House rules"}]', '2026-12-26 11:21:52.304748+00'),
	('1beb7335-6b2a-4993-85bb-f5723bb669e5', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'hermes', 'plugin', 'current', 2, 'sha256:5e798e292cc6653f5d3c33572bbe9475a318e015b8c41d1fdfa565dccd609cd7', '73e19d8314b7ce73f789d184a3e328f55ed99b1b719e5d4b440632780ada937e', 'partial', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes permission rules here.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[{"name":"claude","description":"House rules"}]', '2026-12-26 11:21:52.304748+00'),
	('1802e7d0-d453-4152-9707-0c4224b1b02a', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'json', 'plugin', 'current', 2, 'sha256:5fa5bc2c5a18d6ff7b468e9e73cd503ea0bf45113601d262f0913928614dd11d', '630b6cc8d07aee5c6af9cf9c8694e4623a4db8a437405c1639293ec1314e5482', 'native', '[]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('6b244b8a-d181-4e75-81c9-1eed6b39a236', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'skills', 'plugin', 'current', 2, 'sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', '8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85', 'unsupported', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Agent Skills has no place for this permissions in this form.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:21:52.304748+00'),
	('7091ec1f-d442-4b71-b7c0-bbdc879d3202', '8984434e-5042-41b9-8377-514b5e46f264', 'claude', 'project', 'current', 2, 'sha256:66654203eeea0003c2eca87ad8923272f159b24a698fe4a1277cd14472458d7c', 'a0e8f330822134fee815159d27540aaf2f2b388e5f901f600945db6ab4bc4852', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:22:03.52167+00'),
	('b59675ae-114e-4872-9abb-f2a6f467161d', '8984434e-5042-41b9-8377-514b5e46f264', 'codex', 'project', 'current', 2, 'sha256:53888450c8ff7110fb88787cc8b0f616ba3ed4eae0cb4047c2ff16125b199b61', '511593e6b1e6bd7fc585fa24725f6fca007ba3438f825d6301eb6792bb2e22e0', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:22:03.52167+00'),
	('6f6cb4cf-f7db-4849-8f42-f8af73765658', '8984434e-5042-41b9-8377-514b5e46f264', 'opencode', 'project', 'current', 2, 'sha256:97938ca4172ddf9deaf85c440c8fb98c2e47f4cb689156069a7dd1f3cb5e8407', '8bc79ab3451ca53fe598391cb5d42746f3ceda505123ea91d451508b14125833', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:22:03.52167+00'),
	('48d32f27-ebc9-4c0c-aa54-9ee8099860b7', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'claude', 'project', 'current', 2, 'sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', 'aa438b5577a58f75ef85297429b67e5f123a00557c0492b5947e38d1f092deae', 'adapted', '[]', '[{"kind":"hook","path":".claude/settings.json","line":7,"command":"\"${PLUGIN_ROOT}/.claude/packages/guard/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".claude/packages/guard/guard.sh","command":".claude/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:03.904168+00'),
	('cfc8a220-6d57-437a-ad3f-d8d16bea75b1', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'codex', 'project', 'current', 2, 'sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', 'e5584f64d86eb8862ff12a8eb72730a52047e2cd750ba0b44dc819d0a55934b5', 'partial', '[{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"advisory","weakens":true,"why":"Codex cannot enforce this. The model is told in words.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"hook","path":".codex/hooks.json","line":7,"command":"node \"${PLUGIN_ROOT}/.codex/packages/guard/.skillcrib/hooks-for-codex.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".codex/config.toml","line":1,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".codex/packages/guard/.skillcrib/hooks-for-codex.mjs","command":".codex/packages/guard/.skillcrib/hooks-for-codex.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".codex/packages/guard/guard.sh","command":".codex/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:03.904168+00'),
	('5560bc96-de7c-44ce-9474-e353554509cd', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'opencode', 'project', 'current', 2, 'sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', 'c37b6c8534207634c86fb9fbda09c346904f5117b6c3ce9626174028b81a7b3c', 'adapted', '[]', '[{"kind":"mcp","path":"opencode.json","line":8,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"plugin-code","path":".opencode/plugins/guard-hooks.js","command":".opencode/plugins/guard-hooks.js","when":"Loaded into the harness at every start"},{"kind":"script","path":".opencode/packages/guard/guard.sh","command":".opencode/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".opencode/plugins/guard-hooks.js","command":".opencode/plugins/guard-hooks.js","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:03.904168+00'),
	('a98926ac-2cf8-4db1-b04e-3bafe404a203', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'claude', 'project', 'current', 2, 'sha256:32e5dd7bc58efdc208db05a5c61c1f6b70ade7446d7f6bf2ab50d12f9fcc1bb1', '4ae458e27eaa836da1459c827126f13b400d3a4e0553879afd04b9f808ef7692', 'native', '[]', '[]', '[]', '2026-12-26 11:22:05.692336+00'),
	('d32e62f2-5f9b-4b8e-8fd4-167f2b391b0a', 'f1640961-3be3-4958-9d56-47a4196920e8', 'claude', 'project', 'current', 2, 'sha256:edd219b5c91e51a26214c07bd49b35a4c697020ac168f9c12472f464e3135f9f', '8f66eeba879ff7ac419c40198dae40883e46294b0521ad704e7cf7e798d3ad9b', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:22:07.053205+00'),
	('674653a3-fc86-498b-ac20-db6287666acf', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 'claude', 'home', 'current', 2, 'sha256:d9754ec1cdc2afeb1ba05cba789b0f545d6f67d93aabe5e95c247077451949de', '84024c7f3959c3661d7fa007b2a6b1712b9084600bfc87db032176654e66d96e', 'native', '[]', '[]', '[{"name":"lint","description":"Helps with lint. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:22:09.306197+00'),
	('1d53d774-cdbd-4598-9724-267a04e91a9c', 'f1640961-3be3-4958-9d56-47a4196920e8', 'agent-plugins', 'plugin', 'current', 2, 'sha256:bb97d605ac8aa2330edb973eb8568e007efe671beaa521852fd6892d677629a1', '4e8ce3b3f48d7e85bf4371a650607dc78942ff6448e352cac0ae33e35c4e774e', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('1a23ce4e-2c72-4078-94e1-e1ac7508eed7', 'f1640961-3be3-4958-9d56-47a4196920e8', 'antigravity', 'plugin', 'current', 2, 'sha256:00b6f69eb62b981fc6040a03dce646f7ed7d8cdf76fd8315d26f4b3746133061', '1cdb9101128e3228d1ec959183fef1aec26ce9ce722eeac7cab5a81f69b06807', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('edc911cc-e03f-4eff-a8c0-e615aa7f8fe2', 'f1640961-3be3-4958-9d56-47a4196920e8', 'claude', 'plugin', 'current', 2, 'sha256:48cc42f5218fc83b0b7c4b76ebbb7a35f6b109b77d6b4e5394fa0e24e2db8545', 'b08e0f38bbeccaa93dd2d8287e19d3d653dd4386182c489992c7903231197aeb', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('d6192be4-315f-40f9-930a-834d974ac377', 'f1640961-3be3-4958-9d56-47a4196920e8', 'codex', 'plugin', 'current', 2, 'sha256:21478e9c82621135e0c89d2de0f6e9a07a1cc2e40a5bcd18ee0eef965fc03ae3', '4c97fabb1214f2592b244e10942111d5a1c9ad2132bd578744f1f45fc77a4a90', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('165cf8b4-b44e-40a5-b859-2379a6033068', 'f1640961-3be3-4958-9d56-47a4196920e8', 'copilot_cli', 'plugin', 'current', 2, 'sha256:0f2f89f5cbcc9ed7e70a852abbe82d3c640905954243272b061cc4caa110a3bb', '1419987cd0386f4b261218cfbeafc555af2fcc0d16319359e8dd6427c75fb300', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('e5e1db05-36cc-43d1-bc1a-5d5f94869879', 'f1640961-3be3-4958-9d56-47a4196920e8', 'cursor', 'plugin', 'current', 2, 'sha256:a6d176962df24b6ac12a226c638aefda5636d44d4bb37fc0ea623db87a24cbd5', '285678e080fa34db4fc3ec84b94d13ef7582d54870f2b5b64f28a5cee3d22884', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('fdbf4952-f840-4df7-a785-f73e1f379c0a', 'f1640961-3be3-4958-9d56-47a4196920e8', 'gemini', 'plugin', 'current', 2, 'sha256:98853ddc863041b914188f0941a2ebfa843306f312d73ecf45289bb33aba1104', 'c91db82899ab08a333202ddddaa04d0d03d7c4addcf6ea7ad4251a495b461895', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('57a7d26e-1750-465c-9f54-ef0908be10c3', 'f1640961-3be3-4958-9d56-47a4196920e8', 'grok', 'plugin', 'current', 2, 'sha256:fc3cd4bf38c5bc5bae2c9d4ec618a5859d9bdecb4d0d7b888a05753703aa2ec2', 'a6844f1bf0a173d6ed657cf03bdd2276877506ffb62b4747ce8e24aa451cb71c', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('bebb30f1-58a2-451c-91e0-072c4e755739', 'f1640961-3be3-4958-9d56-47a4196920e8', 'hermes', 'plugin', 'current', 2, 'sha256:bb97d605ac8aa2330edb973eb8568e007efe671beaa521852fd6892d677629a1', '4e8ce3b3f48d7e85bf4371a650607dc78942ff6448e352cac0ae33e35c4e774e', 'adapted', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('def56f1c-7e36-414b-b2f9-421ca4773f4a', 'f1640961-3be3-4958-9d56-47a4196920e8', 'json', 'plugin', 'current', 2, 'sha256:d807ccfdb7d0f5fa4dd6816b288474b409dfd006c3e2169a7ea7fdf66c4a2d42', '94b5ca463cbeffc9aa9d10bd9b494d263a2260eba4d5c1240cc917cef21998c8', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('6de5c390-5ef0-43f9-95b0-3abe54c76916', 'f1640961-3be3-4958-9d56-47a4196920e8', 'skills', 'plugin', 'current', 2, 'sha256:40c425cb95c28a4b034065663cf6add473a0b52873191c83500fed8e001f8df7', '49bb03bbc031eade4c183809a5f9fd9a90f66c3ac94a15ca1dd25df2eb701124', 'native', '[]', '[]', '[{"name":"retired","description":"Helps with retired. Use when asked for it."}]', '2026-12-26 11:21:52.703269+00'),
	('138a7c6f-99d5-4ac1-b1f6-3db4acbb776e', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'agent-plugins', 'plugin', 'current', 2, 'sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', '75da06ec1c129b0050b47e07bc54b17c7cc49a5b798b4cc4e21fa8c79c94b8ef', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('1af079a8-90eb-4252-83dc-7915eaa10d6e', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'antigravity', 'plugin', 'current', 2, 'sha256:c771bd4a79be1602e3a0bbdfdbce40bcd91483b80c7933cd19221037ae66e973', 'f8c475dae8a237d033c539e1be3ab98d76b8743b1f757d5b8bb11e4af79bfb2e', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('d8e5de26-53cd-415e-8038-ad95469b437e', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'claude', 'plugin', 'current', 2, 'sha256:dc99b8ff797e7779afcade7375bc52b0729fb9bd14f86c34ffa73f72754ff310', '66afa28d3bea0a0ffb05a5bf20c6732f377dbd939fc0efb2088e108e819d6feb', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('eef3b146-8f18-4cc7-8358-cb5528ca6ae1', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'codex', 'plugin', 'current', 2, 'sha256:8a216be89c5a5fbf79a6f5facbada513d7be7d271bd76e34e97994419eb06a00', 'ec65d40dfeebc544b63ea6c93190a2243965fe11c83e5d4ce47753449d3f4dd5', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('2753e132-ae21-4dcc-8ced-40785a1d5db5', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'copilot_cli', 'plugin', 'current', 2, 'sha256:c53baa86374f72775f29cc769dff5d8418928772449368451c9ae3e70cfe4798', '74836974c4234111e44f4cbd61fd3e9aaac7073902f79e6ad148da71fa351773', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('a1087175-39d9-49a9-af7e-c421c658d25f', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'cursor', 'plugin', 'current', 2, 'sha256:e0cbf7f70ac23b20f0ad4bf465705c9704ffd4485e5bf9b3909c9aea06049b4a', '57cd042e34a00a32fad8c832faafe6bbe4d61cc65b40487ddfeb01dfc8f165ae', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('172db301-9f57-42fc-aad0-b68664e404d2', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'gemini', 'plugin', 'current', 2, 'sha256:ac496ab0158862a291048bf68c3840506692107cac0e7f36e3c51b37ae6895b8', '0095ffd3802f86eab96147aeecd8a84ddf76215c26b04722da0ce2bdbaab36f7', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('66308316-ecd1-48b4-9cc8-49d4fdfc6bb8', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'grok', 'plugin', 'current', 2, 'sha256:40e6ef4190d1a09dbffd010d39277ffb404b7fe8a15b5c352eaea245993eeff2', '59ceb9d7e9d702bef5ae921c07fb8a00fc762714b08985855f96cd08661d20cb', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('c507c67e-549d-4052-8c9c-7a42b62a8486', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'hermes', 'plugin', 'current', 2, 'sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', '75da06ec1c129b0050b47e07bc54b17c7cc49a5b798b4cc4e21fa8c79c94b8ef', 'adapted', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('8f2defbe-fbc3-4e03-bf63-297828c7180e', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'json', 'plugin', 'current', 2, 'sha256:6d90d02c60cc72c1942746760da533eb7fa1ef046ea7d9226fcf65013a32a93d', 'ca977f23f37123f18d542ffbaf7248f8bc35ef431348ab28d102314d61e69c45', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('83e3e86e-848f-45af-922c-7d65fdab9d13', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 'skills', 'plugin', 'current', 2, 'sha256:76072165f9aae8b1cd6dd90864b3a71e9714e9375fc6f408ec8fc89db9d8c613', '9a06bddad1314297d290605eee2b8ad5e8e428b4bcd36fb91f5d4b5bd0fe8d32', 'native', '[]', '[]', '[{"name":"query","description":"Helps with query. Use when asked for it."},{"name":"review","description":"Helps with review. Use when asked for it."}]', '2026-12-26 11:21:54.146309+00'),
	('d6c00301-82aa-4de0-a8e0-1573a2061b71', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'amp', 'project', 'current', 2, 'sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', 'b4231d8716afc5a30765337d0b3fdd6424b9e95be2702c77c9af2f0c25355397', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Amp does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Amp hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".amp/settings.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('8faa0c2b-3e55-4678-aab9-9c5256ee7073', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'antigravity', 'project', 'current', 2, 'sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', 'dc0db18d3826ed84985ee7e23f71af566d597969a8f5655513c1c428ac4fcef7', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Antigravity does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Antigravity gives its hooks other input and expects other answers, and the hook adapter does not know them.","path":"hooks/hooks.json","line":7,"fix":"Write a hook for Antigravity, or do not deliver to it."}]', '[{"kind":"mcp","path":".agents/mcp_config.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('0cd2ca0f-c15e-4e27-a3e6-5cc6b3bec9a4', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'claude_desktop', 'project', 'current', 2, 'sha256:72d72a3dfe9f1fe1844daec59244e9b5b29568d401b41bd857b83bdd5c047648', '44705dd617bf6b9c2ddfbaf8aca561559eba465d7cd4f1c5fc199b2ee4903a61', 'partial', '[{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Claude Desktop has no place for this hook in a project folder.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":"Library/Application Support/Claude/claude_desktop_config.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[]', '2026-12-26 11:22:43.689138+00'),
	('b819f25c-db4a-4c68-b6bf-255b3c69b4ad', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'continue', 'project', 'current', 2, 'sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '7e0071e026730fb829a2f2ede16baef9654152bc5f4ee4ba8886e2fd11d2aae7', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Continue does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool/protocol","at":"hook:before-tool/protocol","outcome":"unknown","weakens":true,"why":"The script was written for another harness. Continue may send it other input, and may not understand its answer.","path":"hooks/hooks.json","line":7,"fix":"Try the hook in Continue."}]', '[{"kind":"mcp","path":".continue/mcpServers/guard.yaml","line":5,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"hook","path":".continue/settings.json","line":7,"command":"\"${PLUGIN_ROOT}/.skillcrib/packages/guard/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"script","path":".skillcrib/packages/guard/guard.sh","command":".skillcrib/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('50f9e7c7-b914-4f79-9b79-37fab843736a', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'copilot_cli', 'project', 'current', 2, 'sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', 'c4d54483069cface4cdda5d74de8f44bb10d4aa25d35418291e30aba81cb7e19', 'partial', '[]', '[{"kind":"hook","path":".github/hooks/guard.json","line":5,"command":"node \"${PLUGIN_ROOT}/.github/copilot/packages/guard/.skillcrib/hooks-for-copilot_cli.mjs\" 0","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".github/copilot/packages/guard/.skillcrib/hooks-for-copilot_cli.mjs","command":".github/copilot/packages/guard/.skillcrib/hooks-for-copilot_cli.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".github/copilot/packages/guard/guard.sh","command":".github/copilot/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('63ac9f4c-f798-4865-bbf7-c3fe4def41a8', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'copilot_vscode', 'project', 'current', 2, 'sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '8c40744daf790c59cbb3b1115ef6fb985f00070344db36ddb50249782228ee5f', 'partial', '[{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Copilot in VS Code hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".vscode/mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('5676e4d6-6665-4fac-b1c1-3dc8076fbdc6', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'hermes', 'project', 'current', 2, 'sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '7168ee39192d102c7a1e70f09afe958b92e2c9ee0beb95f6751d82152a88518e', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Hermes does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Hermes hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".hermes/config.yaml","line":2,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('26f1a9c3-3a96-402b-8236-befeb85cba77', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'cursor', 'project', 'current', 2, 'sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '8f5dea43b4d60a8d85366680bf145ae51296d7516fe26b75e638109f20e00b25', 'partial', '[{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"dropped","weakens":true,"why":"Cursor has no list of tools. The agent is made read-only, but keeps the tools that change nothing, and MCP tools.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"hook","path":".cursor/hooks.json","line":5,"command":"node \"${PLUGIN_ROOT}/.cursor/packages/guard/.skillcrib/hooks-for-cursor.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".cursor/mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".cursor/packages/guard/.skillcrib/hooks-for-cursor.mjs","command":".cursor/packages/guard/.skillcrib/hooks-for-cursor.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".cursor/packages/guard/guard.sh","command":".cursor/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('432ebea8-460a-4533-be92-0e8d99d050e8', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'devin', 'project', 'current', 2, 'sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '3d1f6ad04c3be1606801c2cada6b7b86bf32fddfe66128fb63797e3fa87da4a5', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Devin CLI does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Devin CLI hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".devin/mcp_config.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('a84fc30d-994f-4d7a-a98e-e1dc47caa9d7', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'droid', 'project', 'current', 2, 'sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', 'b6e5f8b2c15bf6979a899edc24f3fd9aa4e20ba26cd779d3ff7ca0961654efd4', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Factory Droid does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Factory Droid hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".factory/mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('8454961c-7ef7-4bf7-8e9f-febcff82ceda', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'gemini', 'project', 'current', 2, 'sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '4b39bd216570ad8bbbb9f483243752a3644d723643a9dadbd9fc8270a6b8d2dd', 'adapted', '[]', '[{"kind":"hook","path":".gemini/settings.json","line":7,"command":"node \"${PLUGIN_ROOT}/.gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs\" 0","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".gemini/settings.json","line":17,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs","command":".gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".gemini/packages/guard/guard.sh","command":".gemini/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('71ed47a0-d0cf-4e53-906a-c3cbb91bf7b1', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'goose', 'project', 'current', 2, 'sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', 'b451bd9b81d0d232611763743abe622fea36a45385333054ddd320787e0fc5e5', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Goose does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Goose hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".config/goose/config.yaml","line":2,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('990b1683-0c32-4a3f-87ca-854245376b22', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'grok', 'project', 'current', 2, 'sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '2a634ec417614f3b4c3b133a1ec3ed7727fd3f399e2d7174122e15edf7cb8df3', 'adapted', '[]', '[{"kind":"hook","path":".grok/hooks/guard.json","line":7,"command":"node \"${PLUGIN_ROOT}/.grok/packages/guard/.skillcrib/hooks-for-grok.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".grok/config.toml","line":1,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".grok/packages/guard/.skillcrib/hooks-for-grok.mjs","command":".grok/packages/guard/.skillcrib/hooks-for-grok.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".grok/packages/guard/guard.sh","command":".grok/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('301875c2-b247-42c7-8cbd-d4c9b28055b0', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'continue', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Continue cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('9086bca6-2f97-404b-ba01-1764108b0b41', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'junie', 'project', 'current', 2, 'sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '2c01cd4535ef71ba1365da26b8446a138df08b1e2332c5aa1bfc13762535d87d', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Junie does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Junie hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".junie/mcp/mcp.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('ec2b5e9c-d372-4f19-8107-556eeae368cc', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'kilo', 'project', 'current', 2, 'sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '2a47e951c8acf7128d2cf63c9a809973ed5dcbdf89ca6c41c7e82c80ca616fa5', 'adapted', '[]', '[{"kind":"mcp","path":".kilo/kilo.jsonc","line":8,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"plugin-code","path":".kilo/plugins/guard-hooks.js","command":".kilo/plugins/guard-hooks.js","when":"Loaded into the harness at every start"},{"kind":"script","path":".kilo/packages/guard/guard.sh","command":".kilo/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".kilo/plugins/guard-hooks.js","command":".kilo/plugins/guard-hooks.js","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('92c5b5c1-a074-48d5-8325-1966ed490cff', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'opencode_v2', 'project', 'current', 2, 'sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', 'd8bcc9a982b3a60c05af7fb7b95d203d2efc1a14b2c4bee2d908e4d5357b6dbc', 'partial', '[{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"OpenCode 2 has only hooks that are code, and none is generated for its plugin API.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":"opencode.json","line":4,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('2981c3fd-64d7-4006-a79a-f956e1ef5b32', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'windsurf', 'project', 'current', 2, 'sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '95445f01a88b45978b1ee7ae81e1e58bf4bc4c3813c75c4967385a9a58a81fa8', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Windsurf does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Windsurf hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".codeium/windsurf/mcp_config.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('67421499-cc27-4582-abb4-febdce395b26', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'zed', 'project', 'current', 2, 'sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '452630f3df516f0b992ba87e16184c02392161f2ffe49bed5d684000b798dfac', 'partial', '[{"id":"skill:deploy/manualOnly","at":"skill:deploy/manualOnly","outcome":"unknown","weakens":true,"why":"disable-model-invocation stays in the file, but Zed does not define it, and may ignore it.","path":"skills/deploy/SKILL.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."},{"id":"hook:before-tool","at":"hook:before-tool","outcome":"dropped","weakens":true,"why":"Skillcrib has no way to give Zed hooks here.","path":"hooks/hooks.json","line":7,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"mcp","path":".zed/settings.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:43.689138+00'),
	('f941ffe0-3a74-4f90-9fc4-e1fe7c05718c', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'amp', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Amp cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('46c59609-c626-4506-b0af-da2da3b9a822', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'antigravity', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Antigravity cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('80b393a9-f777-4342-b3e6-00a71bc59b65', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'claude_desktop', 'project', 'current', 2, 'sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', '8739c76e681f900923b900c9df0ef75cf421d39cabb54650c4b9ad19b6a76d85', 'unsupported', '[{"id":"permissions:permissions","at":"permissions:permissions","outcome":"dropped","weakens":true,"why":"Claude Desktop has no place for this permissions in a project folder.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('e381ce5b-3f1f-4187-9d57-d6ce31d1efe2', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'codex', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Codex cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('986d21f5-0558-4948-b6df-2d9fce4b1569', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'copilot_cli', 'project', 'current', 2, 'sha256:e3a4a0ea671994026e5f6a15c38b02028e2edd84f015c4032cb02a158775acb9', 'decbfdbe1698ca42bdc34de09406a74ba94db5602ed2ebc5a77bd62dfe3ece1c', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Copilot CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('7cb64f1c-b8c8-453b-a7af-aa6e456d3df8', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'copilot_vscode', 'project', 'current', 2, 'sha256:e3a4a0ea671994026e5f6a15c38b02028e2edd84f015c4032cb02a158775acb9', 'decbfdbe1698ca42bdc34de09406a74ba94db5602ed2ebc5a77bd62dfe3ece1c', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Copilot in VS Code cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('b655d107-2575-4f93-8426-09821808dfce', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'cursor', 'project', 'current', 2, 'sha256:34e92d721229bbe249f6bc6f352828bcea380d578d90947d6bf6f31378fac048', '789517b25ba549352d490295b9a46d48579e15352c5754872a359cef1546a7d5', 'partial', '[{"id":"permissions:permissions/rules#cli-only","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"Only Cursor''s CLI obeys these rules. The editor does not read them.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('0428479b-db03-42b5-bc93-e6eceec0b479', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'devin', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Devin CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('16e31f98-1b4a-4079-9703-7907f4e8dc54', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'droid', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Factory Droid cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('5af18144-b4c1-4c9a-b693-5029d4ce20da', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'gemini', 'project', 'current', 2, 'sha256:7342c459ef94304d283d395c528ce5fdf307f762c416f9635902df2d74a2cbe8', 'ef80eb400cfea018a0872b4b5511a20da7e4e62d59a045f4312ec7487ba1a172', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Gemini CLI cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('1a906cf9-a162-435e-86b2-6e7869480ba7', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'goose', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Goose cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('b22efb47-70c8-41b9-a363-bd573ae9f88b', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'grok', 'project', 'current', 2, 'sha256:4e37e7bd70145250d4ddfd372e4779df1d2fcd33bb7f2237c56ffc4c417b1f1c', 'a1b7d2cec999c50ee14f0937db74e91b1271dc764a5b6ca39b8fb12c15be9b58', 'adapted', '[]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('6ba6b090-d54f-464e-930b-e41f709f018d', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'hermes', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Hermes cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('a5fdf8d0-c5ed-481e-92f5-400195a48b44', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'junie', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Junie cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('207f548b-a201-481e-8e28-bc76f22c67f6', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'kilo', 'project', 'current', 2, 'sha256:5bb2272b2cf586235e1ea0ca36ee7345dd0a101573b09b08e6203c2b25531240', '0aa9f60d26c4aa27ae46660d1e18db83c6f44401948cd40c09eacd9c6fc8f369', 'native', '[]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('0c5ddbe7-8c93-4b4e-8c69-625fa5302fe5', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'opencode', 'project', 'current', 2, 'sha256:e1b10bcfdc99af57579ac369b3e8041838dbc6037019befdb65f9cb5a0f81a88', '6e8a6d8d0b1f5d8167145eee0eb48b949a01f76acd0c8a7c1e0f8b1c10b98427', 'native', '[]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('05f495e3-81c7-4bd7-a85c-18235399f602', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'opencode_v2', 'project', 'current', 2, 'sha256:46ab7106ef5b8dbd018ad187f1031b21ea32c684ad2b0d69a38b49a7b16d2293', '40d1a1e000a277919c480f2d2841de75b49b965677c792a722a965d4c14043da', 'native', '[]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('4e1259c5-1810-4d53-afbe-f5b6ee80db6b', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'windsurf', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Windsurf cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('e4bdefa8-8178-462e-82d6-0a82a217af42', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'zed', 'project', 'current', 2, 'sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'e3937bc96661cf2f319e9f3eece417ade9f950f1196aa8d3f163f87c26b31713', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Zed cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:43.936592+00'),
	('30d07fb0-b66b-434b-ad3c-8fc09b4cd81f', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'claude', 'home', 'current', 2, 'sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', 'd1d5750dd88e72a7589deceadd53cfda75327889a2dd5dd4d085927d1679d187', 'adapted', '[]', '[{"kind":"hook","path":".claude/settings.json","line":7,"command":"\"${PLUGIN_ROOT}/.claude/packages/guard/guard.sh\"","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".claude.json","line":3,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".claude/packages/guard/guard.sh","command":".claude/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:44.305901+00'),
	('f03aa8cf-0d75-43aa-a008-64044275bd50', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'codex', 'home', 'current', 2, 'sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '16980a5b4321343a0ed275c246e58018f5300284202479c57fdeb3d1c36dfc53', 'partial', '[{"id":"agent:auditor/tools","at":"agent:auditor/tools","outcome":"advisory","weakens":true,"why":"Codex cannot enforce this. The model is told in words.","path":"agents/auditor.md","line":4,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[{"kind":"hook","path":".codex/hooks.json","line":7,"command":"node \"${PLUGIN_ROOT}/.codex/packages/guard/.skillcrib/hooks-for-codex.mjs\" 0 || exit 2","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".codex/config.toml","line":1,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".codex/packages/guard/.skillcrib/hooks-for-codex.mjs","command":".codex/packages/guard/.skillcrib/hooks-for-codex.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".codex/packages/guard/guard.sh","command":".codex/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"check","description":"Checks a command."},{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:44.305901+00'),
	('6c49dcbf-52bd-4024-9d7c-3607a467df91', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'gemini', 'home', 'current', 2, 'sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', 'ea30b16e69e2cd1ac576a016f88a7b93119b6cd430dbd356666cd62075bf8e3b', 'adapted', '[]', '[{"kind":"hook","path":".gemini/settings.json","line":7,"command":"node \"${PLUGIN_ROOT}/.gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs\" 0","when":"Before a tool call (shell); it can block"},{"kind":"mcp","path":".gemini/settings.json","line":17,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"script","path":".gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs","command":".gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".gemini/packages/guard/guard.sh","command":".gemini/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"}]', '[{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:44.305901+00'),
	('b368da34-98e8-431d-8083-3885d2fa2d9c', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 'opencode', 'home', 'current', 2, 'sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', 'f09117cfc5ea4c69317dd93a3c8da77085c243592c7295df0fe00787d06387e3', 'adapted', '[]', '[{"kind":"mcp","path":".config/opencode/opencode.json","line":8,"command":"rules-server --stdio","when":"Started with each session, as the MCP server rules"},{"kind":"plugin-code","path":".config/opencode/plugins/guard-hooks.js","command":".config/opencode/plugins/guard-hooks.js","when":"Loaded into the harness at every start"},{"kind":"script","path":".config/opencode/packages/guard/guard.sh","command":".config/opencode/packages/guard/guard.sh","when":"When a hook, a server or the agent calls it"},{"kind":"script","path":".config/opencode/plugins/guard-hooks.js","command":".config/opencode/plugins/guard-hooks.js","when":"When a hook, a server or the agent calls it"}]', '[{"name":"deploy","description":"Helps with deploy. Use when asked for it."},{"name":"explain-refusal","description":"Helps with explain-refusal. Use when asked for it."}]', '2026-12-26 11:22:44.305901+00'),
	('59ab8ee1-f607-4f48-8fc4-69acf4e3f587', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'codex', 'home', 'current', 2, 'sha256:e6da21e250910963d71de14f612d527954cdacb098f6e31ffc42316ad739fc08', 'ee3db3690d10b27ddf7b321fcc74af10584fa9e22e3848131b0309b0a31b8235', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"advisory","weakens":true,"why":"\"deny read(./secrets/**)\": Codex cannot enforce this. The model is told in words.","path":".claude/settings.json","line":2,"fix":"Enforce this in the harness''s own settings, or do not deliver to it."}]', '[]', '[]', '2026-12-26 11:22:44.457654+00'),
	('c6d50bd5-71be-4c09-b9ad-a24021b7aee8', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'gemini', 'home', 'current', 2, 'sha256:f38f9f3088c778208806539a7acd10c190882513fa89d09222aa934f96968f9b', '186789a30fde85e8f8b0c8760e7126f401c9e166d88045070cc9c4847f9536fa', 'partial', '[{"id":"permissions:permissions/rules#deny read(./secrets/**)","at":"permissions:permissions/rules","outcome":"unknown","weakens":true,"why":"Gemini CLI gets \"deny read(./secrets/**)\" as an expression on the call''s text, which another spelling or a link can pass.","path":".claude/settings.json","line":2}]', '[]', '[]', '2026-12-26 11:22:44.457654+00'),
	('e66b3e4e-1bd4-4b84-b9ae-cfec1e4451bd', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 'opencode', 'home', 'current', 2, 'sha256:f5c4f447a03fb26e2c4566c718266e085fa6d65fc826314e0fe070ac4523d6a0', 'd7de13f51335f956d502f3a4f20bbbfaae3152a2f709d563cc2ec0a74622c12f', 'native', '[]', '[]', '[]', '2026-12-26 11:22:44.457654+00');


INSERT INTO public.change_counter VALUES
	(1, 62, 18);


INSERT INTO public.collection_entries VALUES
	('f2595df6-10b2-4392-aa34-cf46c8b02234', '58208ff6-18b9-4c3d-922c-972103be71cd', 'tag', 'stable', '2026-12-26 11:21:54.236691+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', 'pin', '1.0.0', '2026-12-26 11:21:54.908598+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'range', '^1', '2026-12-26 11:21:55.583298+00');


INSERT INTO public.collections VALUES
	('c75ec44b-07f7-4356-95a7-45292ac33c25', '8c9c1a44-2426-4e44-8411-18824c328461', 'all', '', 'team', '2026-12-26 11:21:16.728095+00', NULL),
	('ef1e0f8b-38f7-43c7-bec9-6695cacbd085', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'all', '', 'team', '2026-12-26 11:21:17.121133+00', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', '8c9c1a44-2426-4e44-8411-18824c328461', 'stable', '', 'team', '2026-12-26 11:21:53.69857+00', NULL);


INSERT INTO public.comments VALUES
	('5fba180e-c687-462a-9e14-bbc5ec9153ad', '3aaea13b-3f44-4498-b0fb-935029dc9bd7', NULL, 'skills/lint/SKILL.md', 3, 'Say when.', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:47.235117+00', NULL);


INSERT INTO public.follows VALUES
	('58208ff6-18b9-4c3d-922c-972103be71cd', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', '2026-12-26 11:21:53.611186+00');


INSERT INTO public.hub_settings VALUES
	(1, 'daeccfcdfb6715225e6e18afe71b779493f4dee1283959f7', true, NULL, false, '{}');


INSERT INTO public.integration_health VALUES
	('Webhook d06959b9 of platform: http://127.0.0.1:39017', '/teams/platform/webhooks/d06959b9-38bc-4295-8ab5-8e78f7f15dca', '2026-12-26 11:21:52.65918+00', NULL, NULL, 0);


INSERT INTO public.inventory VALUES
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 0, 'hook', '50a93299bcb81db0dc70ca52d2d55230', 'hooks/hooks.json', 7, '"${PLUGIN_ROOT}/guard.sh"', 'Before a tool call (shell); it can block', 'before-tool', '{grep,sh}', '{}'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 1, 'mcp', '83d6f577a5b48b2c5819a3eee07ffc66', '.mcp.json', 3, 'rules-server --stdio', 'Started with each session, as the MCP server rules', NULL, '{rules-server}', '{}');


INSERT INTO public.jobs VALUES
	(1, 'poll', '{}', 'poll', 'poll', '2026-12-26 11:22:45.84619+00', 5, 0, NULL, NULL),
	(2, 'rederive', '{}', 'rederive', '', '2026-12-26 12:21:15.785143+00', 3600, 0, NULL, NULL),
	(3, 'tidy', '{}', 'tidy', '', '2026-12-26 12:21:16.887155+00', 3600, 0, NULL, NULL);


INSERT INTO public.last_looks VALUES
	('17bffc49-014d-4f18-9b7c-ce8bf730d98b', '58208ff6-18b9-4c3d-922c-972103be71cd', '3aaea13b-3f44-4498-b0fb-935029dc9bd7'),
	('17bffc49-014d-4f18-9b7c-ce8bf730d98b', '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'afc7d94d-23cc-483c-b572-d78e970e3c34'),
	('54bcb3da-55c0-4939-aede-fd13c1acace2', '3dfe10c2-2cd8-4861-8c0e-2ef5853cff8c', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7'),
	('17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'be47327d-4092-4a39-bb1d-09eade75bf50', 'f1640961-3be3-4958-9d56-47a4196920e8'),
	('54bcb3da-55c0-4939-aede-fd13c1acace2', 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', '7e05fc0d-2773-42ba-9443-b1bf3442804d'),
	('54bcb3da-55c0-4939-aede-fd13c1acace2', 'a482b04e-cef4-4c3b-91c1-ed61e66fb03c', '53c58a75-0ccd-4aca-96ff-1c667eec9f41');


INSERT INTO public.memberships VALUES
	('8c9c1a44-2426-4e44-8411-18824c328461', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'owner', NULL, NULL, '2026-12-26 11:21:16.728095+00'),
	('51f457ef-5814-46ea-8614-d9b2d8cad50c', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'owner', NULL, NULL, '2026-12-26 11:21:17.121133+00'),
	('51f457ef-5814-46ea-8614-d9b2d8cad50c', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'owner', NULL, NULL, '2026-12-26 11:21:19.569131+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'reviewer', NULL, NULL, '2026-12-26 11:21:23.742514+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'publisher', NULL, NULL, '2026-12-26 11:21:27.324716+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'reader', NULL, NULL, '2026-12-26 11:21:30.62033+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', 'f790f008-9384-42af-8d46-37636addabc7', 'reader', NULL, NULL, '2026-12-26 11:21:33.891067+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', 'df5f903b-f05e-4421-ac98-79877fbd3a14', 'publisher', NULL, NULL, '2026-12-26 11:21:36.813139+00'),
	('8c9c1a44-2426-4e44-8411-18824c328461', '1b57a881-f513-4102-8c69-e98d0db76a1c', 'reader', NULL, NULL, '2026-12-26 11:21:53.767973+00');


INSERT INTO public.notices VALUES
	(1, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'approved', '8984434e-5042-41b9-8377-514b5e46f264', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:39.798988+00', NULL),
	(2, 'df5f903b-f05e-4421-ac98-79877fbd3a14', 'approved', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:42.130647+00', NULL),
	(3, '54bcb3da-55c0-4939-aede-fd13c1acace2', 'approved', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:42.130647+00', NULL),
	(4, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'approved', 'be42a99d-2782-422f-b420-f3598db1134e', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:42.801147+00', NULL),
	(5, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'approved', '25256381-1b43-4c56-a2ae-f10df21dfed1', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:44.790119+00', NULL),
	(6, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'revoked', '25256381-1b43-4c56-a2ae-f10df21dfed1', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'It breaks the build.', '2026-12-26 11:21:45.52115+00', NULL),
	(7, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'rejected', '39a123b4-e119-45e9-8e81-2796a5f8c24a', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'Out of scope.', '2026-12-26 11:21:46.499021+00', NULL),
	(8, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'commented', '3aaea13b-3f44-4498-b0fb-935029dc9bd7', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'Say when.', '2026-12-26 11:21:47.235117+00', NULL),
	(9, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'changes_requested', '3aaea13b-3f44-4498-b0fb-935029dc9bd7', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'See the comment.', '2026-12-26 11:21:47.458114+00', NULL),
	(10, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'approved', 'afc7d94d-23cc-483c-b572-d78e970e3c34', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:50.01929+00', NULL),
	(11, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'approved', 'f1640961-3be3-4958-9d56-47a4196920e8', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', NULL, '2026-12-26 11:21:51.52457+00', NULL),
	(12, '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'approved', '7e05fc0d-2773-42ba-9443-b1bf3442804d', '54bcb3da-55c0-4939-aede-fd13c1acace2', NULL, '2026-12-26 11:21:52.893223+00', NULL),
	(13, '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'approved', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', '54bcb3da-55c0-4939-aede-fd13c1acace2', NULL, '2026-12-26 11:21:53.426442+00', NULL);


INSERT INTO public.packages VALUES
	('58208ff6-18b9-4c3d-922c-972103be71cd', '8c9c1a44-2426-4e44-8411-18824c328461', 'lint', 'team', NULL, NULL, 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', '2026-12-26 11:21:39.798+00', 'The lint skills.', '2026-12-26 11:21:39.531454+00', '2026-12-26 11:21:44.79+00'),
	('9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', '8c9c1a44-2426-4e44-8411-18824c328461', 'guard', 'team', NULL, NULL, 'afc7d94d-23cc-483c-b572-d78e970e3c34', '2026-12-26 11:21:50.019+00', 'The guard skills.', '2026-12-26 11:21:49.899718+00', '2026-12-26 11:21:50.019+00'),
	('3dfe10c2-2cd8-4861-8c0e-2ef5853cff8c', '8c9c1a44-2426-4e44-8411-18824c328461', 'house-rules', 'team', NULL, NULL, 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', '2026-12-26 11:21:50.585+00', '', '2026-12-26 11:21:50.490606+00', '2026-12-26 11:21:50.585+00'),
	('be47327d-4092-4a39-bb1d-09eade75bf50', '8c9c1a44-2426-4e44-8411-18824c328461', 'retired', 'team', NULL, NULL, 'f1640961-3be3-4958-9d56-47a4196920e8', '2026-12-26 11:21:51.524+00', 'Helps with retired. Use when asked for it.', '2026-12-26 11:21:50.907089+00', '2026-12-26 11:21:51.524+00'),
	('e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'kit', 'hub', NULL, NULL, '7e05fc0d-2773-42ba-9443-b1bf3442804d', '2026-12-26 11:21:52.893+00', 'The kit skills.', '2026-12-26 11:21:52.617551+00', '2026-12-26 11:21:52.893+00'),
	('a482b04e-cef4-4c3b-91c1-ed61e66fb03c', '51f457ef-5814-46ea-8614-d9b2d8cad50c', 'private', 'team', NULL, NULL, '53c58a75-0ccd-4aca-96ff-1c667eec9f41', '2026-12-26 11:21:53.426+00', 'Helps with private. Use when asked for it.', '2026-12-26 11:21:53.277166+00', '2026-12-26 11:21:53.426+00');


INSERT INTO public.pull_keys VALUES
	('6dab1655-9dde-4687-99cb-bb5dcaa8d5f2', 'f2595df6-10b2-4392-aa34-cf46c8b02234', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'Lost laptop', '46da45ecd5244408ec2829199039733146a4ced50a605d09a04477b1d05c37bf', '53b3', '2026-12-26 11:21:53.869489+00', NULL, NULL, NULL, '2026-12-26 11:21:54.066434+00', '372e1349-882a-4ae9-8d62-9e35296580b5', NULL, NULL),
	('4f2b5e64-28f7-4c04-af02-85c41e49d34a', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'f790f008-9384-42af-8d46-37636addabc7', 'Pull key', '7e49f121629b73bef511a32fd1eca154ec19cb846028b14ff03e67f4e03cf88b', '9681', '2026-12-26 11:21:37.59125+00', NULL, NULL, NULL, '2026-12-26 11:21:56.775547+00', '405fb314-ce9d-4a29-9a9b-3a939eab2140', NULL, NULL),
	('15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', 'f2595df6-10b2-4392-aa34-cf46c8b02234', '1b57a881-f513-4102-8c69-e98d0db76a1c', 'Fleet', '365cad3ed1be76ebb9ec3c98d943be96798e431201f3dfdc94fbb2704f5698d3', 'ffdc', '2026-12-26 11:21:53.767973+00', '2027-01-25 11:21:53.79+00', '2026-12-26 11:21:54.762+00', '2026-12-26 11:22:43.219+00', NULL, 'bfc9e763-667d-453a-b931-cbb5064daad4', NULL, NULL),
	('a03a5c32-ea75-40d2-bf53-320e647443c4', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'Laptop', '143b0650c6f7deeecafe07d1d8d09b2e3ab4e15a184447763a202aedc8bd7d22', 'e7ef', '2026-12-26 11:21:37.403302+00', NULL, '2026-12-26 11:22:11.188+00', '2026-12-26 11:22:42.529+00', NULL, '565e4fa7-edfb-49ce-8b29-8e4f7c71157b', NULL, NULL);


INSERT INTO public.pulls VALUES
	('b59675ae-114e-4872-9abb-f2a6f467161d', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('48d32f27-ebc9-4c0c-aa54-9ee8099860b7', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('cfc8a220-6d57-437a-ad3f-d8d16bea75b1', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('5560bc96-de7c-44ce-9474-e353554509cd', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('6f6cb4cf-f7db-4849-8f42-f8af73765658', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('7091ec1f-d442-4b71-b7c0-bbdc879d3202', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:04.339+00'),
	('a98926ac-2cf8-4db1-b04e-3bafe404a203', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:06.098+00'),
	('d32e62f2-5f9b-4b8e-8fd4-167f2b391b0a', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:07.523+00'),
	('819fd096-abcc-4074-8f25-65d4fe3d47d5', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:09.439+00'),
	('674653a3-fc86-498b-ac20-db6287666acf', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:a8719b07-7363-443b-9ee9-5c2b36779498', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:09.439+00'),
	('674653a3-fc86-498b-ac20-db6287666acf', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'token:565e4fa7-edfb-49ce-8b29-8e4f7c71157b', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:33.778+00'),
	('172db301-9f57-42fc-aad0-b68664e404d2', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.864+00'),
	('66308316-ecd1-48b4-9cc8-49d4fdfc6bb8', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.919+00'),
	('fb23d645-60b3-4423-8969-eee1c9e4c7b4', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 2, '2026-12-26 11:22:42.405+00'),
	('04a96431-0628-4dd5-8b5e-c95f235c07d1', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.16+00'),
	('c0c42dcb-e6e1-43e2-ba45-073d0c4b2ee3', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.116+00'),
	('2d68375b-a246-4298-9ebb-61053fee3345', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.027+00'),
	('e5e1db05-36cc-43d1-bc1a-5d5f94869879', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.476+00'),
	('1802e7d0-d453-4152-9707-0c4224b1b02a', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.333+00'),
	('eb295988-116a-4f1b-83b1-5fc8e1b1dd69', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.037+00'),
	('6de5c390-5ef0-43f9-95b0-3abe54c76916', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 2, '2026-12-26 11:22:42.521+00'),
	('2753e132-ae21-4dcc-8ced-40785a1d5db5', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.839+00'),
	('eb295988-116a-4f1b-83b1-5fc8e1b1dd69', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.288+00'),
	('1af079a8-90eb-4252-83dc-7915eaa10d6e', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.985+00'),
	('d8e5de26-53cd-415e-8038-ad95469b437e', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.782+00'),
	('211baf6d-ee4d-4ecd-8ecf-2eed6d3afada', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.019+00'),
	('6dbd83ab-b509-4d1a-aa4f-93cac5990f20', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.049+00'),
	('807294f4-3e73-449b-b29a-d54a923f3e24', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.189+00'),
	('7508f8b5-9e34-4b08-90ba-5a24ce7ef790', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 2, '2026-12-26 11:22:43.194+00'),
	('28cc4225-2671-4d5b-b90d-2ac7a60251ba', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.42+00'),
	('f3224078-0e8b-4b2b-98e9-92805e7c9d9c', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 3, '2026-12-26 11:22:42.335+00'),
	('4bffbcf1-f2e4-470d-adb3-3c0d989c368d', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 3, '2026-12-26 11:22:43.055+00'),
	('175c923a-bea3-4796-97c5-80b6ccb3d933', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.393+00'),
	('1a23ce4e-2c72-4078-94e1-e1ac7508eed7', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.51+00'),
	('165cf8b4-b44e-40a5-b859-2379a6033068', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.453+00'),
	('fddd58c9-c716-44a9-9c3c-529ce86327c1', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.086+00'),
	('eef3b146-8f18-4cc7-8358-cb5528ca6ae1', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.802+00'),
	('211baf6d-ee4d-4ecd-8ecf-2eed6d3afada', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.241+00'),
	('211c3d15-c521-4a7a-a244-4e886d3ed56c', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.322+00'),
	('def56f1c-7e36-414b-b2f9-421ca4773f4a', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.529+00'),
	('2d68375b-a246-4298-9ebb-61053fee3345', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.273+00'),
	('3a62c248-e8c6-4a5f-a8c2-7b659d848f71', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 11, '2026-12-26 11:22:42.414+00'),
	('5d752c8f-faad-4caf-9f84-62391c6eb57b', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 3, '2026-12-26 11:22:43.208+00'),
	('e0f589d6-4e90-48a8-af64-3c035d27ef23', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.346+00'),
	('83e3e86e-848f-45af-922c-7d65fdab9d13', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 3, '2026-12-26 11:22:43.005+00'),
	('c507c67e-549d-4052-8c9c-7a42b62a8486', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 2, '2026-12-26 11:22:42.989+00'),
	('2e8cbf21-acff-49b5-9489-2f835004caa4', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.132+00'),
	('3ea9b8a1-3562-415f-a763-faa9f18c4726', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.365+00'),
	('211c3d15-c521-4a7a-a244-4e886d3ed56c', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.062+00'),
	('da59d489-b71c-44ed-a16a-0cfb92974062', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.385+00'),
	('edc911cc-e03f-4eff-a8c0-e615aa7f8fe2', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.427+00'),
	('d6192be4-315f-40f9-930a-834d974ac377', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.441+00'),
	('df970f62-833d-4584-a647-9c5ecb59489e', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.404+00'),
	('6eff82f4-d25c-4b8d-af78-03dee1493b5f', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.149+00'),
	('fdbf4952-f840-4df7-a785-f73e1f379c0a', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.466+00'),
	('d0308a8b-3dff-4456-90df-f35b84f1637c', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.097+00'),
	('a1087175-39d9-49a9-af7e-c421c658d25f', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:42.887+00'),
	('a4c156ce-d93f-4f63-b4ee-1bd118c6782b', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.374+00'),
	('4bffbcf1-f2e4-470d-adb3-3c0d989c368d', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 3, '2026-12-26 11:22:42.314+00'),
	('bebb30f1-58a2-451c-91e0-072c4e755739', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 2, '2026-12-26 11:22:42.514+00'),
	('1d5b7781-54d1-4222-b4b1-cbc23c265952', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.219+00'),
	('57a7d26e-1750-465c-9f54-ef0908be10c3', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.494+00'),
	('6dbd83ab-b509-4d1a-aa4f-93cac5990f20', 'c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '2026-12-26', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 1, '2026-12-26 11:22:42.301+00'),
	('8f2defbe-fbc3-4e03-bf63-297828c7180e', 'f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '2026-12-26', '1b57a881-f513-4102-8c69-e98d0db76a1c', 1, '2026-12-26 11:22:43.014+00');


INSERT INTO public.refreshes VALUES
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', '*', '2026-12-26 11:22:42.194+00'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', 'claude', '2026-12-26 11:22:42.04+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', 'skills', '2026-12-26 11:22:42.128+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', '*', '2026-12-26 11:22:42.755+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'key:15f4a1d3-76e9-4ae3-99a3-b61b6ab26744', 'claude', '2026-12-26 11:22:42.16+00'),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'key:a03a5c32-ea75-40d2-bf53-320e647443c4', 'skills', '2026-12-26 11:22:42.039+00');


INSERT INTO public.search_entries VALUES
	('58208ff6-18b9-4c3d-922c-972103be71cd', 'd40ea34c-1b69-4d6e-b780-6d0318b685f6', 2, '''lint'' ''~int'' ''~lin'' ''~lint'' ''~lit'' ''~lnt''', '''lint'' ''review'' ''~eview'' ''~int'' ''~lin'' ''~lint'' ''~lit'' ''~lnt'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview''', '''ask'' ''help'' ''lint'' ''review'' ''skill'' ''use'' ''~eview'' ''~int'' ''~lin'' ''~lint'' ''~lit'' ''~lnt'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview''', '''0'' ''1'' ''ask'' ''help'' ''lint'' ''review'' ''skill'' ''use'' ''~eview'' ''~int'' ''~lin'' ''~lint'' ''~lit'' ''~lnt'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview''', '{skill}', '{claude:native,claude:adapted,claude:partial,codex:native,codex:adapted,codex:partial,copilot_cli:native,copilot_cli:adapted,copilot_cli:partial,gemini:native,gemini:adapted,gemini:partial,cursor:native,cursor:adapted,cursor:partial,grok:native,grok:adapted,grok:partial,hermes:adapted,hermes:partial,antigravity:native,antigravity:adapted,antigravity:partial,agent-plugins:native,agent-plugins:adapted,agent-plugins:partial,skills:native,skills:adapted,skills:partial,json:native,json:adapted,json:partial,opencode:native,opencode:adapted,opencode:partial,opencode_v2:native,opencode_v2:adapted,opencode_v2:partial,kilo:native,kilo:adapted,kilo:partial,copilot_vscode:native,copilot_vscode:adapted,copilot_vscode:partial,continue:native,continue:adapted,continue:partial,windsurf:native,windsurf:adapted,windsurf:partial,junie:native,junie:adapted,junie:partial,amp:native,amp:adapted,amp:partial,droid:native,droid:adapted,droid:partial,devin:native,devin:adapted,devin:partial,zed:native,zed:adapted,zed:partial,goose:native,goose:adapted,goose:partial}', false),
	('9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', 'afc7d94d-23cc-483c-b572-d78e970e3c34', 2, '''guard'' ''~gard'' ''~guad'' ''~guar'' ''~guard'' ''~gurd'' ''~uard''', '''auditor'' ''check'' ''deploy'' ''explain'' ''explainrefusal'' ''guard'' ''refus'' ''refusal'' ''rule'' ''rules'' ''~aditor'' ''~audior'' ''~audito'' ''~auditor'' ''~auditr'' ''~audtor'' ''~auitor'' ''~ceck'' ''~chck'' ''~chec'' ''~check'' ''~chek'' ''~deloy'' ''~deplo'' ''~deploy'' ''~deply'' ''~depoy'' ''~dploy'' ''~efusal'' ''~eplain'' ''~eplainrefusal'' ''~eploy'' ''~exlain'' ''~exlainrefusal'' ''~expain'' ''~expainrefusal'' ''~explai'' ''~explain'' ''~explainefusal'' ''~explainrefsal'' ''~explainrefual'' ''~explainrefusa'' ''~explainrefusal'' ''~explainrefusl'' ''~explainreusal'' ''~explainrfusal'' ''~explairefusal'' ''~explan'' ''~explanrefusal'' ''~explin'' ''~explinrefusal'' ''~gard'' ''~guad'' ''~guar'' ''~guard'' ''~gurd'' ''~heck'' ''~refsal'' ''~refual'' ''~refusa'' ''~refusal'' ''~refusl'' ''~reusal'' ''~rfusal'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~uard'' ''~uditor'' ''~ules'' ''~xplain'' ''~xplainrefusal''', '''ask'' ''auditor'' ''check'' ''command'' ''deploy'' ''explain'' ''explainrefusal'' ''guard'' ''help'' ''refus'' ''refusal'' ''rule'' ''rules'' ''skill'' ''use'' ''~aditor'' ''~audior'' ''~audito'' ''~auditor'' ''~auditr'' ''~audtor'' ''~auitor'' ''~ceck'' ''~chck'' ''~chec'' ''~check'' ''~chek'' ''~deloy'' ''~deplo'' ''~deploy'' ''~deply'' ''~depoy'' ''~dploy'' ''~efusal'' ''~eplain'' ''~eplainrefusal'' ''~eploy'' ''~exlain'' ''~exlainrefusal'' ''~expain'' ''~expainrefusal'' ''~explai'' ''~explain'' ''~explainefusal'' ''~explainrefsal'' ''~explainrefual'' ''~explainrefusa'' ''~explainrefusal'' ''~explainrefusl'' ''~explainreusal'' ''~explainrfusal'' ''~explairefusal'' ''~explan'' ''~explanrefusal'' ''~explin'' ''~explinrefusal'' ''~gard'' ''~guad'' ''~guar'' ''~guard'' ''~gurd'' ''~heck'' ''~refsal'' ''~refual'' ''~refusa'' ''~refusal'' ''~refusl'' ''~reusal'' ''~rfusal'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~uard'' ''~uditor'' ''~ules'' ''~xplain'' ''~xplainrefusal''', '''0'' ''1'' ''allow'' ''argument'' ''ask'' ''auditor'' ''chang'' ''check'' ''command'' ''deploy'' ''explain'' ''explainrefusal'' ''guard'' ''help'' ''list'' ''read'' ''refus'' ''refusal'' ''risk'' ''rule'' ''rules'' ''say'' ''servic'' ''skill'' ''use'' ''whether'' ''~aditor'' ''~audior'' ''~audito'' ''~auditor'' ''~auditr'' ''~audtor'' ''~auitor'' ''~ceck'' ''~chck'' ''~chec'' ''~check'' ''~chek'' ''~deloy'' ''~deplo'' ''~deploy'' ''~deply'' ''~depoy'' ''~dploy'' ''~efusal'' ''~eplain'' ''~eplainrefusal'' ''~eploy'' ''~exlain'' ''~exlainrefusal'' ''~expain'' ''~expainrefusal'' ''~explai'' ''~explain'' ''~explainefusal'' ''~explainrefsal'' ''~explainrefual'' ''~explainrefusa'' ''~explainrefusal'' ''~explainrefusl'' ''~explainreusal'' ''~explainrfusal'' ''~explairefusal'' ''~explan'' ''~explanrefusal'' ''~explin'' ''~explinrefusal'' ''~gard'' ''~guad'' ''~guar'' ''~guard'' ''~gurd'' ''~heck'' ''~refsal'' ''~refual'' ''~refusa'' ''~refusal'' ''~refusl'' ''~reusal'' ''~rfusal'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~uard'' ''~uditor'' ''~ules'' ''~xplain'' ''~xplainrefusal''', '{skill,command,agent,hook,mcp}', '{claude:native,claude:adapted,claude:partial,codex:partial,copilot_cli:partial,gemini:adapted,gemini:partial,cursor:partial,grok:partial,hermes:partial,antigravity:partial,agent-plugins:partial,skills:partial,json:native,json:adapted,json:partial,opencode:adapted,opencode:partial,opencode_v2:partial,kilo:adapted,kilo:partial,grok:adapted,copilot_vscode:partial,continue:partial,claude_desktop:partial,windsurf:partial,junie:partial,amp:partial,droid:partial,devin:partial,zed:partial,goose:partial}', true),
	('3dfe10c2-2cd8-4861-8c0e-2ef5853cff8c', 'b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 2, '''hous'' ''house'' ''houserules'' ''rule'' ''rules'' ''~hose'' ''~hoserules'' ''~houe'' ''~houerules'' ''~hous'' ''~house'' ''~houserles'' ''~houserues'' ''~houserule'' ''~houserules'' ''~houseruls'' ''~houseules'' ''~housrules'' ''~huse'' ''~huserules'' ''~ouse'' ''~ouserules'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~ules''', '''claud'' ''claude'' ''hous'' ''house'' ''houserules'' ''permiss'' ''permissions'' ''rule'' ''rules'' ''~caude'' ''~clade'' ''~claud'' ''~claude'' ''~claue'' ''~clude'' ''~ermissions'' ''~hose'' ''~hoserules'' ''~houe'' ''~houerules'' ''~hous'' ''~house'' ''~houserles'' ''~houserues'' ''~houserule'' ''~houserules'' ''~houseruls'' ''~houseules'' ''~housrules'' ''~huse'' ''~huserules'' ''~laude'' ''~ouse'' ''~ouserules'' ''~pemissions'' ''~perissions'' ''~permisions'' ''~permissins'' ''~permission'' ''~permissions'' ''~permissios'' ''~permissons'' ''~permssions'' ''~prmissions'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~ules''', '''claud'' ''claude'' ''hous'' ''house'' ''houserules'' ''permiss'' ''permissions'' ''rule'' ''rules'' ''~caude'' ''~clade'' ''~claud'' ''~claude'' ''~claue'' ''~clude'' ''~ermissions'' ''~hose'' ''~hoserules'' ''~houe'' ''~houerules'' ''~hous'' ''~house'' ''~houserles'' ''~houserues'' ''~houserule'' ''~houserules'' ''~houseruls'' ''~houseules'' ''~housrules'' ''~huse'' ''~huserules'' ''~laude'' ''~ouse'' ''~ouserules'' ''~pemissions'' ''~perissions'' ''~permisions'' ''~permissins'' ''~permission'' ''~permissions'' ''~permissios'' ''~permissons'' ''~permssions'' ''~prmissions'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~ules''', '''chang'' ''claud'' ''claude'' ''hous'' ''house'' ''houserules'' ''permiss'' ''permissions'' ''rule'' ''rules'' ''test'' ''write'' ''~caude'' ''~clade'' ''~claud'' ''~claude'' ''~claue'' ''~clude'' ''~ermissions'' ''~hose'' ''~hoserules'' ''~houe'' ''~houerules'' ''~hous'' ''~house'' ''~houserles'' ''~houserues'' ''~houserule'' ''~houserules'' ''~houseruls'' ''~houseules'' ''~housrules'' ''~huse'' ''~huserules'' ''~laude'' ''~ouse'' ''~ouserules'' ''~pemissions'' ''~perissions'' ''~permisions'' ''~permissins'' ''~permission'' ''~permissions'' ''~permissios'' ''~permissons'' ''~permssions'' ''~prmissions'' ''~rles'' ''~rues'' ''~rule'' ''~rules'' ''~ruls'' ''~ules''', '{instruction,permissions}', '{claude:partial,codex:partial,copilot_cli:partial,gemini:partial,cursor:partial,grok:partial,hermes:partial,antigravity:partial,json:native,json:adapted,json:partial,claude:native,claude:adapted,opencode:native,opencode:adapted,opencode:partial,opencode_v2:native,opencode_v2:adapted,opencode_v2:partial,kilo:native,kilo:adapted,kilo:partial,grok:adapted,copilot_vscode:partial,continue:partial,windsurf:partial,junie:partial,amp:partial,droid:partial,devin:partial,zed:partial,goose:partial}', false),
	('be47327d-4092-4a39-bb1d-09eade75bf50', 'f1640961-3be3-4958-9d56-47a4196920e8', 2, '''retir'' ''retired'' ''~etired'' ''~reired'' ''~retied'' ''~retird'' ''~retire'' ''~retired'' ''~retred'' ''~rtired''', '''retir'' ''retired'' ''~etired'' ''~reired'' ''~retied'' ''~retird'' ''~retire'' ''~retired'' ''~retred'' ''~rtired''', '''ask'' ''help'' ''retir'' ''retired'' ''use'' ''~etired'' ''~reired'' ''~retied'' ''~retird'' ''~retire'' ''~retired'' ''~retred'' ''~rtired''', '''advic'' ''ask'' ''help'' ''old'' ''retir'' ''retired'' ''use'' ''~etired'' ''~reired'' ''~retied'' ''~retird'' ''~retire'' ''~retired'' ''~retred'' ''~rtired''', '{skill}', '{claude:native,claude:adapted,claude:partial,codex:native,codex:adapted,codex:partial,copilot_cli:native,copilot_cli:adapted,copilot_cli:partial,gemini:native,gemini:adapted,gemini:partial,cursor:native,cursor:adapted,cursor:partial,grok:native,grok:adapted,grok:partial,hermes:adapted,hermes:partial,antigravity:native,antigravity:adapted,antigravity:partial,agent-plugins:native,agent-plugins:adapted,agent-plugins:partial,skills:native,skills:adapted,skills:partial,json:native,json:adapted,json:partial,opencode:native,opencode:adapted,opencode:partial,opencode_v2:native,opencode_v2:adapted,opencode_v2:partial,kilo:native,kilo:adapted,kilo:partial,copilot_vscode:native,copilot_vscode:adapted,copilot_vscode:partial,continue:native,continue:adapted,continue:partial,windsurf:native,windsurf:adapted,windsurf:partial,junie:native,junie:adapted,junie:partial,amp:native,amp:adapted,amp:partial,droid:native,droid:adapted,droid:partial,devin:native,devin:adapted,devin:partial,zed:native,zed:adapted,zed:partial,goose:native,goose:adapted,goose:partial}', false),
	('e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', '7e05fc0d-2773-42ba-9443-b1bf3442804d', 2, '''kit'' ''~kit''', '''kit'' ''queri'' ''query'' ''review'' ''~eview'' ''~kit'' ''~qery'' ''~quer'' ''~query'' ''~quey'' ''~qury'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview'' ''~uery''', '''ask'' ''help'' ''kit'' ''queri'' ''query'' ''review'' ''skill'' ''use'' ''~eview'' ''~kit'' ''~qery'' ''~quer'' ''~query'' ''~quey'' ''~qury'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview'' ''~uery''', '''0'' ''1'' ''ask'' ''help'' ''kit'' ''queri'' ''query'' ''review'' ''skill'' ''use'' ''~eview'' ''~kit'' ''~qery'' ''~quer'' ''~query'' ''~quey'' ''~qury'' ''~reiew'' ''~revew'' ''~revie'' ''~review'' ''~reviw'' ''~rview'' ''~uery''', '{skill}', '{claude:native,claude:adapted,claude:partial,codex:native,codex:adapted,codex:partial,copilot_cli:native,copilot_cli:adapted,copilot_cli:partial,gemini:native,gemini:adapted,gemini:partial,cursor:native,cursor:adapted,cursor:partial,grok:native,grok:adapted,grok:partial,hermes:adapted,hermes:partial,antigravity:native,antigravity:adapted,antigravity:partial,agent-plugins:native,agent-plugins:adapted,agent-plugins:partial,skills:native,skills:adapted,skills:partial,json:native,json:adapted,json:partial,opencode:native,opencode:adapted,opencode:partial,opencode_v2:native,opencode_v2:adapted,opencode_v2:partial,kilo:native,kilo:adapted,kilo:partial,copilot_vscode:native,copilot_vscode:adapted,copilot_vscode:partial,continue:native,continue:adapted,continue:partial,windsurf:native,windsurf:adapted,windsurf:partial,junie:native,junie:adapted,junie:partial,amp:native,amp:adapted,amp:partial,droid:native,droid:adapted,droid:partial,devin:native,devin:adapted,devin:partial,zed:native,zed:adapted,zed:partial,goose:native,goose:adapted,goose:partial}', false),
	('a482b04e-cef4-4c3b-91c1-ed61e66fb03c', '53c58a75-0ccd-4aca-96ff-1c667eec9f41', 2, '''privat'' ''private'' ''~pivate'' ''~priate'' ''~privae'' ''~privat'' ''~private'' ''~privte'' ''~prvate'' ''~rivate''', '''privat'' ''private'' ''~pivate'' ''~priate'' ''~privae'' ''~privat'' ''~private'' ''~privte'' ''~prvate'' ''~rivate''', '''ask'' ''help'' ''privat'' ''private'' ''use'' ''~pivate'' ''~priate'' ''~privae'' ''~privat'' ''~private'' ''~privte'' ''~prvate'' ''~rivate''', '''alon'' ''ask'' ''help'' ''privat'' ''private'' ''team'' ''use'' ''~pivate'' ''~priate'' ''~privae'' ''~privat'' ''~private'' ''~privte'' ''~prvate'' ''~rivate''', '{skill}', '{claude:native,claude:adapted,claude:partial,codex:native,codex:adapted,codex:partial,copilot_cli:native,copilot_cli:adapted,copilot_cli:partial,gemini:native,gemini:adapted,gemini:partial,cursor:native,cursor:adapted,cursor:partial,grok:native,grok:adapted,grok:partial,hermes:adapted,hermes:partial,antigravity:native,antigravity:adapted,antigravity:partial,agent-plugins:native,agent-plugins:adapted,agent-plugins:partial,skills:native,skills:adapted,skills:partial,json:native,json:adapted,json:partial,opencode:native,opencode:adapted,opencode:partial,opencode_v2:native,opencode_v2:adapted,opencode_v2:partial,kilo:native,kilo:adapted,kilo:partial,copilot_vscode:native,copilot_vscode:adapted,copilot_vscode:partial,continue:native,continue:adapted,continue:partial,windsurf:native,windsurf:adapted,windsurf:partial,junie:native,junie:adapted,junie:partial,amp:native,amp:adapted,amp:partial,droid:native,droid:adapted,droid:partial,devin:native,devin:adapted,devin:partial,zed:native,zed:adapted,zed:partial,goose:native,goose:adapted,goose:partial}', false);


INSERT INTO public.served_names VALUES
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'lint', '5d752c8f-faad-4caf-9f84-62391c6eb57b', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'review', '5d752c8f-faad-4caf-9f84-62391c6eb57b', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'claude', 'plugin', 'lint', 'fddd58c9-c716-44a9-9c3c-529ce86327c1', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'query', '83e3e86e-848f-45af-922c-7d65fdab9d13', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'kit-review', '83e3e86e-848f-45af-922c-7d65fdab9d13', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'claude', 'plugin', 'kit', 'd8e5de26-53cd-415e-8038-ad95469b437e', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'deploy', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'explain-refusal', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'claude', 'plugin', 'guard', '211baf6d-ee4d-4ecd-8ecf-2eed6d3afada', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'claude', 'plugin', 'lint', 'f3224078-0e8b-4b2b-98e9-92805e7c9d9c', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'claude', 'plugin', 'guard', '211baf6d-ee4d-4ecd-8ecf-2eed6d3afada', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'claude', 'plugin', 'retired', 'edc911cc-e03f-4eff-a8c0-e615aa7f8fe2', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'codex', 'plugin', 'lint', 'e0f589d6-4e90-48a8-af64-3c035d27ef23', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'codex', 'plugin', 'guard', '2d68375b-a246-4298-9ebb-61053fee3345', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'codex', 'plugin', 'retired', 'd6192be4-315f-40f9-930a-834d974ac377', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'copilot_cli', 'plugin', 'lint', '3ea9b8a1-3562-415f-a763-faa9f18c4726', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'copilot_cli', 'plugin', 'guard', 'eb295988-116a-4f1b-83b1-5fc8e1b1dd69', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'copilot_cli', 'plugin', 'retired', '165cf8b4-b44e-40a5-b859-2379a6033068', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'gemini', 'plugin', 'lint', 'a4c156ce-d93f-4f63-b4ee-1bd118c6782b', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'gemini', 'plugin', 'guard', '6dbd83ab-b509-4d1a-aa4f-93cac5990f20', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'gemini', 'plugin', 'retired', 'fdbf4952-f840-4df7-a785-f73e1f379c0a', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'cursor', 'plugin', 'lint', 'da59d489-b71c-44ed-a16a-0cfb92974062', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'cursor', 'plugin', 'retired', 'e5e1db05-36cc-43d1-bc1a-5d5f94869879', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'grok', 'plugin', 'lint', '175c923a-bea3-4796-97c5-80b6ccb3d933', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'grok', 'plugin', 'retired', '57a7d26e-1750-465c-9f54-ef0908be10c3', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'hermes', 'plugin', 'lint', 'fb23d645-60b3-4423-8969-eee1c9e4c7b4', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'hermes', 'plugin', 'retired', 'bebb30f1-58a2-451c-91e0-072c4e755739', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'antigravity', 'plugin', 'lint', 'df970f62-833d-4584-a647-9c5ecb59489e', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'antigravity', 'plugin', 'retired', '1a23ce4e-2c72-4078-94e1-e1ac7508eed7', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'agent-plugins', 'plugin', 'lint', '8051020a-c9c8-45dd-84a8-c2b10389879a', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'agent-plugins', 'plugin', 'retired', '1d53d774-cdbd-4598-9724-267a04e91a9c', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'plugin', 'lint', '3a62c248-e8c6-4a5f-a8c2-7b659d848f71', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'plugin', 'guard', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'plugin', 'retired', '6de5c390-5ef0-43f9-95b0-3abe54c76916', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'json', 'plugin', 'lint', '28cc4225-2671-4d5b-b90d-2ac7a60251ba', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'json', 'plugin', 'guard', '211c3d15-c521-4a7a-a244-4e886d3ed56c', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'json', 'plugin', 'house-rules', '1802e7d0-d453-4152-9707-0c4224b1b02a', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'json', 'plugin', 'retired', 'def56f1c-7e36-414b-b2f9-421ca4773f4a', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'skill', 'lint', '3a62c248-e8c6-4a5f-a8c2-7b659d848f71', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'skill', 'review', '3a62c248-e8c6-4a5f-a8c2-7b659d848f71', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'skill', 'deploy', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'skill', 'explain-refusal', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('c75ec44b-07f7-4356-95a7-45292ac33c25', 'skills', 'skill', 'retired', '6de5c390-5ef0-43f9-95b0-3abe54c76916', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'skill', 'retired', '6de5c390-5ef0-43f9-95b0-3abe54c76916', '2026-12-26 11:22:41.079653+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'claude', 'plugin', 'retired', 'edc911cc-e03f-4eff-a8c0-e615aa7f8fe2', '2026-12-26 11:22:42.140102+00'),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'codex', 'plugin', 'lint', 'd0308a8b-3dff-4456-90df-f35b84f1637c', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'codex', 'plugin', 'kit', 'eef3b146-8f18-4cc7-8358-cb5528ca6ae1', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'codex', 'plugin', 'guard', '2d68375b-a246-4298-9ebb-61053fee3345', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'copilot_cli', 'plugin', 'lint', 'c0c42dcb-e6e1-43e2-ba45-073d0c4b2ee3', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'copilot_cli', 'plugin', 'kit', '2753e132-ae21-4dcc-8ced-40785a1d5db5', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'copilot_cli', 'plugin', 'guard', 'eb295988-116a-4f1b-83b1-5fc8e1b1dd69', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'gemini', 'plugin', 'lint', '2e8cbf21-acff-49b5-9489-2f835004caa4', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'gemini', 'plugin', 'kit', '172db301-9f57-42fc-aad0-b68664e404d2', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'gemini', 'plugin', 'guard', '6dbd83ab-b509-4d1a-aa4f-93cac5990f20', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'cursor', 'plugin', 'lint', '6eff82f4-d25c-4b8d-af78-03dee1493b5f', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'cursor', 'plugin', 'kit', 'a1087175-39d9-49a9-af7e-c421c658d25f', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'grok', 'plugin', 'lint', '04a96431-0628-4dd5-8b5e-c95f235c07d1', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'grok', 'plugin', 'kit', '66308316-ecd1-48b4-9cc8-49d4fdfc6bb8', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'hermes', 'plugin', 'lint', '7508f8b5-9e34-4b08-90ba-5a24ce7ef790', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'hermes', 'plugin', 'kit', 'c507c67e-549d-4052-8c9c-7a42b62a8486', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'antigravity', 'plugin', 'lint', '807294f4-3e73-449b-b29a-d54a923f3e24', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'antigravity', 'plugin', 'kit', '1af079a8-90eb-4252-83dc-7915eaa10d6e', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'agent-plugins', 'plugin', 'lint', '70140f98-3f59-4e5a-b1ac-64b9ccbf1e0a', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'agent-plugins', 'plugin', 'kit', '138a7c6f-99d5-4ac1-b1f6-3db4acbb776e', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'plugin', 'lint', '5d752c8f-faad-4caf-9f84-62391c6eb57b', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'plugin', 'kit', '83e3e86e-848f-45af-922c-7d65fdab9d13', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'skills', 'plugin', 'guard', '4bffbcf1-f2e4-470d-adb3-3c0d989c368d', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'json', 'plugin', 'lint', '1d5b7781-54d1-4222-b4b1-cbc23c265952', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'json', 'plugin', 'kit', '8f2defbe-fbc3-4e03-bf63-297828c7180e', NULL),
	('f2595df6-10b2-4392-aa34-cf46c8b02234', 'json', 'plugin', 'guard', '211c3d15-c521-4a7a-a244-4e886d3ed56c', NULL);


INSERT INTO public.sessions VALUES
	('ab05caa2-60a5-4fde-a657-b3eea8f52400', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'password', '2026-12-26 11:21:21.577155+00', '2027-01-25 11:21:21.578+00'),
	('d0b9d197-f014-46e5-926a-af2c7cb076c1', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'password', '2026-12-26 11:21:23.18575+00', '2027-01-25 11:21:23.186+00'),
	('f9bc6ccc-32ba-4510-8301-1cebe73c81d7', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'password', '2026-12-26 11:21:25.813548+00', '2027-01-25 11:21:25.813+00'),
	('07fe3898-2b68-4a1b-b576-36715f3e8f5a', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'password', '2026-12-26 11:21:26.869147+00', '2027-01-25 11:21:26.873+00'),
	('3f9d2adf-4fa1-47a5-83fe-d594f7af459b', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'password', '2026-12-26 11:21:29.232762+00', '2027-01-25 11:21:29.232+00'),
	('0ec9fa05-4d9a-473d-9c1e-8003e4dfa857', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'password', '2026-12-26 11:21:30.173878+00', '2027-01-25 11:21:30.174+00'),
	('d6dab534-c79f-459b-a701-b10cfc821b77', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'password', '2026-12-26 11:21:32.554218+00', '2027-01-25 11:21:32.554+00'),
	('51fb402f-0b10-4c64-9555-dcdcceece153', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'password', '2026-12-26 11:21:33.534058+00', '2027-01-25 11:21:33.534+00'),
	('2465574c-3563-4394-b554-faa9891aeb60', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'password', '2026-12-26 11:21:58.497766+00', '2027-01-25 11:21:58.498+00'),
	('f3aa17a6-2411-437d-ae06-a7de915c5bff', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'password', '2026-12-26 11:22:36.260342+00', '2027-01-25 11:22:36.26+00'),
	('45483e75-615c-4596-97a2-da021d79bb15', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'password', '2026-12-26 11:22:36.981575+00', '2027-01-25 11:22:36.981+00'),
	('fa5e218b-b4bf-492c-8c40-540b5e75bdc0', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'password', '2026-12-26 11:22:37.81745+00', '2027-01-25 11:22:37.817+00'),
	('52caf031-a3fc-4ad9-955f-313b2eea9956', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'password', '2026-12-26 11:22:38.75356+00', '2027-01-25 11:22:38.753+00'),
	('fbd54b7a-273a-4d86-9482-2f1d92ace7e0', 'e17ebb55-ae89-43eb-9263-0d4795b0c449', 'password', '2026-12-26 11:22:39.762723+00', '2027-01-25 11:22:39.762+00');


INSERT INTO public.sign_in_attempts VALUES
	('84bcc782e16033f319b3c3d78d79d77eacf557b552a5e1028f3a9b4b00ab539c', 0, '2026-12-26 11:23:35.580613+00'),
	('226d22d4625cf29a9d1b90dce397a4bf5b7863938ec45fbb95d3f61fb8921187', 0, '2026-12-26 11:23:35.585549+00'),
	('16a3a045dc0e93ae68c350aa95196e0a3c9403e96d5af72678a17f8e3e384db4', 0, '2026-12-26 11:23:36.351031+00'),
	('66e2b4d823d9611900e4cf58399efc53d13cdc5f2721d36178599d6a327ee262', 0, '2026-12-26 11:23:36.357917+00'),
	('84533cdc7ed52282174b19d2334011540b62a58117c54ff01784b626e7ab4cf1', 0, '2026-12-26 11:23:37.05714+00'),
	('47837032e6353589ef0badbe06faeba6fa2b775364e65e44bc30bf39676ff418', 0, '2026-12-26 11:23:37.065477+00'),
	('cc17cef8ef3b811d5f43d921335f639581663f5e3273e1b879ca1791f45166ef', 0, '2026-12-26 11:23:37.914923+00'),
	('3e2af36290397faf7ac3d6e00fa65abd78554ed33785550e615230a08b2ba07c', 0, '2026-12-26 11:23:37.922515+00'),
	('c66f1462f35e2da1c704857714ac4146f0ac06d2d156d423ea07baae5e835d78', 0, '2026-12-26 11:23:38.956459+00'),
	('37329b1235dc3d28f85abe3c959e7b007b41e8ad239782201c2f10ccd92c7cf3', 0, '2026-12-26 11:23:39.017125+00'),
	('3d09f49d950caf1bd11b9ec60c19a3ecdef288fd35a6ec2d9d118c5fd514a169', 1, '2026-12-26 11:23:39.890546+00'),
	('d3419a913f8f85b15e51c31638bde29970435ee13fbc7452e9d452990f18d442', 1, '2026-12-26 11:23:39.893209+00'),
	('a15c9f518da60f6e69e3d5c2f986dc42fec4073cccab1817934a5ca28f03753d', 1, '2026-12-26 11:23:35.588475+00');


INSERT INTO public.tag_moves VALUES
	(1, '58208ff6-18b9-4c3d-922c-972103be71cd', 'stable', '8984434e-5042-41b9-8377-514b5e46f264', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:42.440915+00');


INSERT INTO public.tags VALUES
	('58208ff6-18b9-4c3d-922c-972103be71cd', 'stable', '8984434e-5042-41b9-8377-514b5e46f264', '2026-12-26 11:21:42.440915+00');


INSERT INTO public.teams VALUES
	('8c9c1a44-2426-4e44-8411-18824c328461', 'platform', 'Shared tools', '{}', '2026-12-26 11:21:16.728095+00'),
	('51f457ef-5814-46ea-8614-d9b2d8cad50c', 'data', '', '{}', '2026-12-26 11:21:17.121133+00');


INSERT INTO public.tree_files VALUES
	('sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', '.claude-plugin/plugin.json', '644', 'c65980fd4fdd7d0316900a459275f914bccf7a9f285078d0c8bdc64a94ae0524'),
	('sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:14718ab3872903ab0147430379b3e59ed0cd1dcea71e6feed047987ece26a4df', 'gemini-extension.json', '644', 'b9b1282d2b779f16fe2398d15f52ba23675637f2e90839d0e02912aa9916a049'),
	('sha256:14718ab3872903ab0147430379b3e59ed0cd1dcea71e6feed047987ece26a4df', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:14718ab3872903ab0147430379b3e59ed0cd1dcea71e6feed047987ece26a4df', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 'plugin.json', '644', '475aeafcc52d8bca27201fab6d627b36301064fe803938273108b13e1427abfd'),
	('sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:6adc8e8629a18754a20069a8df996ce0b0f0afc4c493227a51910a208f81e4f5', '.codex-plugin/plugin.json', '644', '0726c1bfe0a116e7b73b792a36207729cd9e8c47270febf9c89df0c7b73be1c5'),
	('sha256:6adc8e8629a18754a20069a8df996ce0b0f0afc4c493227a51910a208f81e4f5', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:6adc8e8629a18754a20069a8df996ce0b0f0afc4c493227a51910a208f81e4f5', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:78029cbd994fe7d6ca29344fd005e7520a3385703b36676fb3e6275c570b1664', '.antigravity-plugin/plugin.json', '644', 'e1ad2e6f065329e487b3c7e88eac34fd7dab143827b19cfa81ad943222e44136'),
	('sha256:78029cbd994fe7d6ca29344fd005e7520a3385703b36676fb3e6275c570b1664', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:78029cbd994fe7d6ca29344fd005e7520a3385703b36676fb3e6275c570b1664', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:8ad286f74faa2d607a64fdc518454752e2c5a649e28ce55ebd2f97309a96667d', '.claude-plugin/plugin.json', '644', '3902a89a367f635a388c1e895ba15985ff9311307f2600f385ba2b47f59d27e0'),
	('sha256:8ad286f74faa2d607a64fdc518454752e2c5a649e28ce55ebd2f97309a96667d', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:8ad286f74faa2d607a64fdc518454752e2c5a649e28ce55ebd2f97309a96667d', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:a176dbf82229dfe4de8617866166187f3a992319b322fb130780db8e944d454b', 'harness.json', '644', '405d6ecc58e45d94b216beadf51e90a4a47c9aa4de088dc704c1fc231a55b438'),
	('sha256:e5ee437aaaa2f9e34658d213d806b51e68d320617e15cbcaca1fc16242fca9f5', 'lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:e5ee437aaaa2f9e34658d213d806b51e68d320617e15cbcaca1fc16242fca9f5', 'review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:e7710edc3f35d7de16b769d56af06a3772f8bd47c5cd9ad36fe911c4dc98e84c', '.plugin/plugin.json', '644', '94a49beecf8a2fc82ec8dacda5a2edcc78ab94a4306f2a18604cc225cbcb19e6'),
	('sha256:e7710edc3f35d7de16b769d56af06a3772f8bd47c5cd9ad36fe911c4dc98e84c', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:e7710edc3f35d7de16b769d56af06a3772f8bd47c5cd9ad36fe911c4dc98e84c', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:f23fd6becafe4b7717e05e81048f06ae2e63209502b2ace544ec2b5e1061af91', '.grok-plugin/plugin.json', '644', 'f91f38ccebe5855adf6c733f14462db729f9715a1b2054a63639d5e15f3856d1'),
	('sha256:f23fd6becafe4b7717e05e81048f06ae2e63209502b2ace544ec2b5e1061af91', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:f23fd6becafe4b7717e05e81048f06ae2e63209502b2ace544ec2b5e1061af91', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:fb7d6ffa04ac349611f76e581aecafb5b9b721dc9e3998a0a86e78190f93723b', '.cursor-plugin/plugin.json', '644', '0bd4a50eff79441484240808be5430b76555583814c591f038f02ba76bd73842'),
	('sha256:fb7d6ffa04ac349611f76e581aecafb5b9b721dc9e3998a0a86e78190f93723b', 'skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:fb7d6ffa04ac349611f76e581aecafb5b9b721dc9e3998a0a86e78190f93723b', 'skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', '.claude-plugin/plugin.json', '644', 'd1c3e102e3524f7bb34d5cdb68cf2dc0783de5ebce969b9759bc0b3bc2176822'),
	('sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', '.claude-plugin/plugin.json', '644', '31e4d03ab4dc10ef05346ebbaa9b601954b144c5862b32906e8539612c8f0cc7'),
	('sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:0cdb327b6b9b983efce42cb3ae45c8122f478b64973325491a7e506e4441d9fb', '.plugin/plugin.json', '644', 'c1c0edd9856b4fb18b534a940bd8410f9383b1b9949d52aae45719dbe6352dc9'),
	('sha256:0cdb327b6b9b983efce42cb3ae45c8122f478b64973325491a7e506e4441d9fb', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:0cdb327b6b9b983efce42cb3ae45c8122f478b64973325491a7e506e4441d9fb', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 'plugin.json', '644', '9570ed528130ec4cfff17be9b2e98c5dc8fcebee0f656b1b510f4c14701a9ecd'),
	('sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:2742e74a16563c86efa9dbe0d86f7d11c31109fdd3c0b2f7cef8e37c6c47b6b5', '.grok-plugin/plugin.json', '644', 'c5d0cfd2c6820c629d72ee4267f717d9e021993cc1752504a459045a1837faed'),
	('sha256:2742e74a16563c86efa9dbe0d86f7d11c31109fdd3c0b2f7cef8e37c6c47b6b5', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:2742e74a16563c86efa9dbe0d86f7d11c31109fdd3c0b2f7cef8e37c6c47b6b5', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:2bf13017611fd86d88d1d39ba885b6dbfaed3ec3c87ea9d31b5e0fce68e8293e', 'lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:2bf13017611fd86d88d1d39ba885b6dbfaed3ec3c87ea9d31b5e0fce68e8293e', 'review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:337e15398c38867578cdd74309999bdbd8fbc603bbbc469d10639bfb94f6a020', 'gemini-extension.json', '644', '3bca51ed47a0a30756c2a54a28572f8296cd9d024b53863a35142b4314d4cbc4'),
	('sha256:337e15398c38867578cdd74309999bdbd8fbc603bbbc469d10639bfb94f6a020', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:337e15398c38867578cdd74309999bdbd8fbc603bbbc469d10639bfb94f6a020', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:48ea9706cd783a3c1533fa67b1f2c5d97c901a46ad468a55924242c3bcbc42e2', '.cursor-plugin/plugin.json', '644', 'fd2e2a9f1e6921a8175ed9bf8b9027ae1256fdd8693b57420d3515902eeb9df5'),
	('sha256:48ea9706cd783a3c1533fa67b1f2c5d97c901a46ad468a55924242c3bcbc42e2', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:48ea9706cd783a3c1533fa67b1f2c5d97c901a46ad468a55924242c3bcbc42e2', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:497f39bbb98962118ec7ac033d1bb4552bd514c93a085d14a266d5d42ab9d6ba', '.antigravity-plugin/plugin.json', '644', 'e1ad2e6f065329e487b3c7e88eac34fd7dab143827b19cfa81ad943222e44136'),
	('sha256:497f39bbb98962118ec7ac033d1bb4552bd514c93a085d14a266d5d42ab9d6ba', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:497f39bbb98962118ec7ac033d1bb4552bd514c93a085d14a266d5d42ab9d6ba', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:5fb0b1b4431b3a5e5c11e43a9fe85113aa51cdbf2eb01bd71d55bc6b78394ec7', '.codex-plugin/plugin.json', '644', '4ece1b6a3f896473a59cdc07b49cc13aeafb0b024d5badf3ac6c5f04280479e3'),
	('sha256:5fb0b1b4431b3a5e5c11e43a9fe85113aa51cdbf2eb01bd71d55bc6b78394ec7', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:5fb0b1b4431b3a5e5c11e43a9fe85113aa51cdbf2eb01bd71d55bc6b78394ec7', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:c5ad69b73af72790b9463eafc2e5b81667141ea9b15af81ad95f3593c804c1ba', '.claude-plugin/plugin.json', '644', 'b24ae657b6faf4fc289c2aa91847e53f2630d178327e5220d2b4d55f919a9ae5'),
	('sha256:c5ad69b73af72790b9463eafc2e5b81667141ea9b15af81ad95f3593c804c1ba', 'skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:c5ad69b73af72790b9463eafc2e5b81667141ea9b15af81ad95f3593c804c1ba', 'skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:cb2288b53fd2c1876147646830f0647152e2285f4d3f2e106133493e74123219', 'harness.json', '644', '4a5f33aec0947df583bec81d078d9bdaab0557112888de94407e022ec9d731ba'),
	('sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', '.claude-plugin/plugin.json', '644', '6bea748d65034982cd8fcffdc816a65cac4447e35e2ab88a40aac6faecb9fc55'),
	('sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:33b2c419139c9ac845c47636bcc909785425e02b42575efd3c31c28aa614be74', '.grok-plugin/plugin.json', '644', '9ab2ddcaa4b39ff62b59e12152f08fce0cebbcce3d87e3e95a2b021a0c39b2fe'),
	('sha256:33b2c419139c9ac845c47636bcc909785425e02b42575efd3c31c28aa614be74', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:33b2c419139c9ac845c47636bcc909785425e02b42575efd3c31c28aa614be74', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', 'plugin.json', '644', '833ab9ee234ec9116e2205efdc46c4667ea1a522d58997644591a58fec3de2c4'),
	('sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:64d941c29ac43c6148948ea6f5338b417f56eb990e56f750ab645fe997b11f57', 'gemini-extension.json', '644', 'b0b4ca8f9aa6653f7631df97c2a1c6c2cdf22668709d689bc2f9bc28a0f9d22b'),
	('sha256:64d941c29ac43c6148948ea6f5338b417f56eb990e56f750ab645fe997b11f57', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:64d941c29ac43c6148948ea6f5338b417f56eb990e56f750ab645fe997b11f57', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:8cb75d8d97b1a3f356f02cf1e46156d86902e3776607e3f09b51db2001d2ad60', '.plugin/plugin.json', '644', '712707d932af104c6f990bfdfb7254eb53066e824a85d01bc949abcb0148e6ad'),
	('sha256:8cb75d8d97b1a3f356f02cf1e46156d86902e3776607e3f09b51db2001d2ad60', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:8cb75d8d97b1a3f356f02cf1e46156d86902e3776607e3f09b51db2001d2ad60', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:a21ad6eae2659c2d89f69ba57322f1caec9e04d2cbe7de3650b792c54056bde1', '.antigravity-plugin/plugin.json', '644', 'e1ad2e6f065329e487b3c7e88eac34fd7dab143827b19cfa81ad943222e44136'),
	('sha256:a21ad6eae2659c2d89f69ba57322f1caec9e04d2cbe7de3650b792c54056bde1', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:a21ad6eae2659c2d89f69ba57322f1caec9e04d2cbe7de3650b792c54056bde1', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:be73a1777f006f72cdfb61752d90782ad578cfde215a191a14e89d0f275d6c57', '.claude-plugin/plugin.json', '644', '1fe2e5db38d405d816b844f842e30e1bb9ab6c39abfb586a4248298e1ccc6576'),
	('sha256:be73a1777f006f72cdfb61752d90782ad578cfde215a191a14e89d0f275d6c57', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:be73a1777f006f72cdfb61752d90782ad578cfde215a191a14e89d0f275d6c57', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:e55823278f7890ce557e5b633104ce99ac1c282ea23ac62646c834e7796ece37', '.codex-plugin/plugin.json', '644', '0a27abe12b31c040f9261f85791bb821604bab9d30c344a9bba588eb67393bbf'),
	('sha256:e55823278f7890ce557e5b633104ce99ac1c282ea23ac62646c834e7796ece37', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:e55823278f7890ce557e5b633104ce99ac1c282ea23ac62646c834e7796ece37', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:eba6542a2a02c3e0c09b57cfb17faa3a3073e8c660ef8f58fa673006ac875e3f', 'lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:eba6542a2a02c3e0c09b57cfb17faa3a3073e8c660ef8f58fa673006ac875e3f', 'review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:f56ccfd8426e8afd576b807da0bbb7f76eccb83d5e834db2ca663045ca32b0ba', '.cursor-plugin/plugin.json', '644', 'cf00c41cbe3eba2b9705bc244a67890f1914e3ca77b6e8bde61e0b2609734e74'),
	('sha256:f56ccfd8426e8afd576b807da0bbb7f76eccb83d5e834db2ca663045ca32b0ba', 'skills/lint/SKILL.md', '644', '898bcde4d040a0a608e22e4dcb8ee8dc7d83f62474e393f5a2d8f786598594dc'),
	('sha256:f56ccfd8426e8afd576b807da0bbb7f76eccb83d5e834db2ca663045ca32b0ba', 'skills/review/SKILL.md', '644', '755e1524da593d564d18d80086c3287c9298b0f64c66b82372567db735a575c1'),
	('sha256:ffb1739fc4a6a38a0ddaf825260f3ff61e5c92ab2a299d31ad1d387b4b33697e', 'harness.json', '644', 'fd068a1787344c0924be5d9d4cf1a72531b680e55193971c275c041da9f40aaf'),
	('sha256:19e5f5a5c8e1f7ef38b5416ad1e5365eb0e2598d3493aa5aa385232ed9ac6a72', 'gemini-extension.json', '644', '87d2ebcb096b7d9cdeb35ab4bcb170c14162583bee365f02557f827b2812f786'),
	('sha256:19e5f5a5c8e1f7ef38b5416ad1e5365eb0e2598d3493aa5aa385232ed9ac6a72', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:19e5f5a5c8e1f7ef38b5416ad1e5365eb0e2598d3493aa5aa385232ed9ac6a72', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:301bc9b526eadfa1e1a96882e02f0f243a8b08e0300559c2c2645dab1c94304d', '.codex-plugin/plugin.json', '644', 'a39bd9b41e523e4b1d36b4862fdfb3d92f58d6e7d408d6348aa9d3c9f9a7e7ab'),
	('sha256:301bc9b526eadfa1e1a96882e02f0f243a8b08e0300559c2c2645dab1c94304d', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:301bc9b526eadfa1e1a96882e02f0f243a8b08e0300559c2c2645dab1c94304d', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:46be0e52e1a5d4b1acfdef66bf96edb1f5a458c5a7dc5248d3b042a5ec619088', '.grok-plugin/plugin.json', '644', 'e23d6a26caf7229186f2df58639146dd6a81e124a0f87cfdfe1071b6f416ac8c'),
	('sha256:46be0e52e1a5d4b1acfdef66bf96edb1f5a458c5a7dc5248d3b042a5ec619088', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:46be0e52e1a5d4b1acfdef66bf96edb1f5a458c5a7dc5248d3b042a5ec619088', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:5266ff69449deb2d6b4e898a8e29677cfc3df0bb0fed5a516be2dd4acc6cc1a4', '.plugin/plugin.json', '644', '246782dd2959796edbf4ca52c62d90f8cc2fc837d00d82c3b118747d89edb8a8'),
	('sha256:5266ff69449deb2d6b4e898a8e29677cfc3df0bb0fed5a516be2dd4acc6cc1a4', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:5266ff69449deb2d6b4e898a8e29677cfc3df0bb0fed5a516be2dd4acc6cc1a4', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', 'plugin.json', '644', 'ef1a421cfb6229b79fdb12a94b9799febf87ca4bb52e1a4c6ec8390753ee6d36'),
	('sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:5868083d60e25e9ee58911aa699569ce3c7057e5bce28f639825f0701e405e42', '.claude-plugin/plugin.json', '644', 'd842e05c3a11562011d12382ddcb0a9fe58639e71eb0189a36333e2b16416d14'),
	('sha256:5868083d60e25e9ee58911aa699569ce3c7057e5bce28f639825f0701e405e42', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:5868083d60e25e9ee58911aa699569ce3c7057e5bce28f639825f0701e405e42', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:65b00f9b42eae219212e4a2b145bcbb0ebc87536de26d2dcc94f4ef9349c0fea', '.cursor-plugin/plugin.json', '644', 'b71f55f6750849a4bd3760849f6623717b84bf79e15300045a63767a48db931f'),
	('sha256:65b00f9b42eae219212e4a2b145bcbb0ebc87536de26d2dcc94f4ef9349c0fea', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:65b00f9b42eae219212e4a2b145bcbb0ebc87536de26d2dcc94f4ef9349c0fea', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:79ed5e665e7f25f26b4da9260eb8c925e7497dbca3c0b9d90dc38035ebf209c0', '.antigravity-plugin/plugin.json', '644', 'e1ad2e6f065329e487b3c7e88eac34fd7dab143827b19cfa81ad943222e44136'),
	('sha256:79ed5e665e7f25f26b4da9260eb8c925e7497dbca3c0b9d90dc38035ebf209c0', 'skills/lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:79ed5e665e7f25f26b4da9260eb8c925e7497dbca3c0b9d90dc38035ebf209c0', 'skills/review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:874ae6f7dd4287b097dc74b7d2fa77156ba0ce0130022c5fd695a3f99a145ac9', 'lint/SKILL.md', '644', '4035c2d2e01f0dc7a705fe4fa8507f21945d81f994b435aa2847935b83fd1677'),
	('sha256:874ae6f7dd4287b097dc74b7d2fa77156ba0ce0130022c5fd695a3f99a145ac9', 'review/SKILL.md', '644', 'eb204b19e8820196d18926b63a3d6aaf549b06b7e7950bdacadb239e273d4445'),
	('sha256:a37522cdf6e50a925f1a8dac011e649078392c833345b9426227110458451837', 'harness.json', '644', '6a9e19dc600fec1c0994253c35b7c667419a48c7e7b3c766b4759c75cff32256'),
	('sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', '.claude-plugin/plugin.json', '644', 'cebd6b216b00728a622d1752fa3bade2d40264e4eeca115a3139205c3eafaa90'),
	('sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', '.claude-plugin/plugin.json', '644', '299cf3d5e582344aa6d4370aeafd5989a389a561140068456b1121f679ed6f2a'),
	('sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', 'skills/lint/SKILL.md', '644', '5152104da938eee20697d17cf390c48bfd273f4da4d6c1f439c4e48af80a9ede'),
	('sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', 'skills/review/SKILL.md', '644', '5cb6eb658dbdc48aa75478ae3107c03b0098589d8aee1fbc47a9cd1abe29a2f2'),
	('sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', '.claude-plugin/plugin.json', '644', 'd978ed4950443684f2e2cbd668f8a4355b16190fa4975234adc790faede3edb5'),
	('sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', 'skills/lint/SKILL.md', '644', '28e23e439420db3432cb6fcd6558e196c8602666d1059d15fdfe44314404b1ef'),
	('sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', 'skills/review/SKILL.md', '644', '043b1d4111cf7f1e9c5326912bd5c36050f1a701ded1591d714babf89c616134'),
	('sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', '.claude-plugin/plugin.json', '644', '6cccac4fa2353055303aad40d9423442f86b6720500ff5c28214be4ef883903b'),
	('sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', 'skills/lint/SKILL.md', '644', 'b32c516becdd0bd56b12c988ed895aa28791cf770d0f892f8f5a6d2d0c672b30'),
	('sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', 'skills/review/SKILL.md', '644', '8b127035a863b489a6f1c7900f7e7d0053b63522402bd741a5e791c192803b23'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', '.claude-plugin/plugin.json', '644', 'fee9b4d2282f4b2452087f8b90811a57f6914fd6bd2baba4434d7cc5c2cf0f6d'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'hooks/hooks.json', '644', '8aefaa3be5f967a6889885338b47c5617471979a639cbd1f979205c6fa41c744'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', '.claude/settings.json', '644', '123d77869351358875f114f52f5e9953ca41df7dbacd48846cf45ee1675fb74a'),
	('sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', 'CLAUDE.md', '644', '172ea34e9be5fbe479d94d2cf2ba35176c0c68956ecbf5e1880c1d58352d4aad'),
	('sha256:08e6d43e68aeb060f505f0bed63e0a2920ab5e8976ac0752f658e76982493d1a', 'deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:08e6d43e68aeb060f505f0bed63e0a2920ab5e8976ac0752f658e76982493d1a', 'explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'mcp.json', '644', '9ba953cd83632d213916c1bd01510bef4107f075787761af38f6fe46616a19fc'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'plugin.json', '644', '304cbfd797d41c918d1f4298486b238872dfc10b5e3a6aa00e0d0f742e6fe5c5'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'skills/deploy/SKILL.md', '644', '95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0'),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', '.skillcrib/hooks-for-gemini.mjs', '644', '8597df3a93dfc38354855c930088125822a9539fc9b63fdee0a5c0692d3c082c'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'agents/auditor.md', '644', '31035b567b3db05e7f7724295cbb9a657a6c3799b80309a4f086e86fce8a4e8c'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'commands/check.toml', '644', '397e2f10054cb4ad8511bcead6e67c67d4a7c475ae11954471dc9a27d34a7724'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'commands/deploy.toml', '644', 'ec71e1428bd887f9ca6aad17c5b4b32a1f2325e47d32b050a99dda854ea7390f'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'gemini-extension.json', '644', 'f50992d4a0fd61387e6df3a0144bcdfc1e19abb04591dbb9de5b0c4d12014f5a'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'hooks/hooks.json', '644', '28294f785c876a7157b37b2d39f6c4a3388b39e2da27b7ce2a21482f83fd673c'),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', '.antigravity-plugin/plugin.json', '644', 'd3a19774f4364d6e5a529030c3d15c5ae5eeb55a0b709d0f4a82c7f652a23136'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'agents/auditor.md', '644', 'd7e6503103ff726a0611c1bfc4a3dfa9e25ddb4b956dab1cae6805907b8ca8e2'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'commands/check.toml', '644', '397e2f10054cb4ad8511bcead6e67c67d4a7c475ae11954471dc9a27d34a7724'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6', 'SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:00b6f69eb62b981fc6040a03dce646f7ed7d8cdf76fd8315d26f4b3746133061', '.antigravity-plugin/plugin.json', '644', 'fbf97b2e33d7ed4f13ea991590773610e5fb8e579f2fd62674c17c8fcc87c3b9'),
	('sha256:00b6f69eb62b981fc6040a03dce646f7ed7d8cdf76fd8315d26f4b3746133061', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:0f2f89f5cbcc9ed7e70a852abbe82d3c640905954243272b061cc4caa110a3bb', '.plugin/plugin.json', '644', 'eaa8ea3ed623b96823a39cd3944e1ff0f095c222525f90d14500e0e8609a06a0'),
	('sha256:0f2f89f5cbcc9ed7e70a852abbe82d3c640905954243272b061cc4caa110a3bb', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:21478e9c82621135e0c89d2de0f6e9a07a1cc2e40a5bcd18ee0eef965fc03ae3', '.codex-plugin/plugin.json', '644', 'fa1c032964f5957adc6ca88043f887ba10e96ad4a0565ece07b620b5a087ba52'),
	('sha256:21478e9c82621135e0c89d2de0f6e9a07a1cc2e40a5bcd18ee0eef965fc03ae3', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:40c425cb95c28a4b034065663cf6add473a0b52873191c83500fed8e001f8df7', 'retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:48cc42f5218fc83b0b7c4b76ebbb7a35f6b109b77d6b4e5394fa0e24e2db8545', '.claude-plugin/plugin.json', '644', '7710e6e0852177fec2bc7c400616b3bb271735fbdc1e65e60d74a500bf177db1'),
	('sha256:48cc42f5218fc83b0b7c4b76ebbb7a35f6b109b77d6b4e5394fa0e24e2db8545', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:98853ddc863041b914188f0941a2ebfa843306f312d73ecf45289bb33aba1104', 'gemini-extension.json', '644', '0c89922e55082ce281aa132439ad576088564ed48023f40e49022a25987a88ff'),
	('sha256:98853ddc863041b914188f0941a2ebfa843306f312d73ecf45289bb33aba1104', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:a6d176962df24b6ac12a226c638aefda5636d44d4bb37fc0ea623db87a24cbd5', '.cursor-plugin/plugin.json', '644', '96a92f26de8b08e57b7d41b9dfb0ad43c0d3a51b3f84863d45c21bcea5b565eb'),
	('sha256:a6d176962df24b6ac12a226c638aefda5636d44d4bb37fc0ea623db87a24cbd5', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:bb97d605ac8aa2330edb973eb8568e007efe671beaa521852fd6892d677629a1', 'plugin.json', '644', 'b91922e366e5d561a6cd177070adde6bbe2ffc8ec3bb03bf42c82b55876cbf38'),
	('sha256:bb97d605ac8aa2330edb973eb8568e007efe671beaa521852fd6892d677629a1', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:d807ccfdb7d0f5fa4dd6816b288474b409dfd006c3e2169a7ea7fdf66c4a2d42', 'harness.json', '644', 'a8cdfdd75f7ec3e88cb9ef4f4305f638b5179a0beda308eef1fdb4b6c2e3d0b3'),
	('sha256:fc3cd4bf38c5bc5bae2c9d4ec618a5859d9bdecb4d0d7b888a05753703aa2ec2', '.grok-plugin/plugin.json', '644', '4d4f465aa39d7d5d8cb37d1ffe92d07f2642b439258a7d5ea2bc438c3c3cebff'),
	('sha256:fc3cd4bf38c5bc5bae2c9d4ec618a5859d9bdecb4d0d7b888a05753703aa2ec2', 'skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'mcp_config.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 'mcp.json', '644', '9ba953cd83632d213916c1bd01510bef4107f075787761af38f6fe46616a19fc'),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 'plugin.json', '644', '7f473cd8b9a00d8ebdbe6dc0f01dd608058d794f48a9d2c6c91e7551aa10ae0f'),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 'skills/deploy/SKILL.md', '644', '95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0'),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', '.cursor-plugin/plugin.json', '644', 'a8d6c8ebeb7ad92ae460b6edfd9272c1c4410053f2a908517ca8e8180eef71ca'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', '.skillcrib/hooks-for-cursor.mjs', '644', 'bc2f01c4a9a6933d9159971a4cbb7737c53e312231c59355001a17d318e8e3b5'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'agents/auditor.md', '644', '8a85fc6b11d71e6f011da097e9bffae14fbbd6320fd1680bdfee668fe328248c'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'commands/check.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'hooks/hooks.json', '644', 'a81a0196dfc79b7aa4fb4947588faea1149c6ef8ddc5491b672cfa6f98429c57'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'mcp.json', '644', '3862d4d3d60659d00abd6dd85651ef65a77971e37ff11be7c721d81cb293da2c'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', '.codex-plugin/plugin.json', '644', 'a13edd40f87b508ff5df5045a532e5b3e96b37ae4d37081e05bec907706e47e1'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', '.skillcrib/hooks-for-codex.mjs', '644', 'ddc35331a7f885c2cf21655fbb9264ca2e8219d50b89c0f90e2216d2261fd0db'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'hooks/hooks.json', '644', '915d31537d25463fd3545430875c3b788c6e7181f880c066bdbbfdcb44343248'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'skills/deploy/SKILL.md', '644', '95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'skills/deploy/agents/openai.yaml', '644', 'a1499d95abd8447558c535fe5554adcc3c9b988a0a39264a6283d430effe1e94'),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', '.grok-plugin/plugin.json', '644', '155c09339cdd20fcc0004b7c9ae96387a856fc7afc4e6a25f9bd957ae27744ba'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', '.skillcrib/hooks-for-grok.mjs', '644', '88ef1fe0391eab63a02e51a440e2ae5fe34c703d39c433f0619f1443d9179a17'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'agents/auditor.md', '644', '031cafbc4f3f1b3f3604f3b1e909e19ad4ff2b0499dc3098b692bf0e3c414a5c'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'hooks/hooks.json', '644', 'c3dc060145ff14920f3b40effc8ff47a8ef4f9aa034e1593912aaa9a96fef138'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', '.claude-plugin/plugin.json', '644', '16ebbec730ff484388f9680c3a8053bf0bc8368abc53a3d868b76789153ed0ab'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'hooks/hooks.json', '644', '8aefaa3be5f967a6889885338b47c5617471979a639cbd1f979205c6fa41c744'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', '.plugin/plugin.json', '644', 'f188c3d274e4da720ac6998c12708cdaeb2fc3bb5e0ae8b00a990d0acb1d9ff9'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', '.skillcrib/hooks-for-copilot_cli.mjs', '644', '3e38223a6969571d64da7e05aaf0c44b2d4a471a526c2c25bd2ba1b258729f73'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'agents/auditor.agent.md', '644', 'bd535afc9ebdfeacf6c3de827c3c1f99acf2505b14fb6c1d3fd3bd893cc3cda6'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'hooks.json', '644', '982d6388ea4fa12c4951b483008addbc98231006c01a9bb5d33a2b6dbfcb64c3'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 'skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:feafe5142da7486708697ae3ed8fad1770fcee4d6d0326b56af168acd4a3c174', 'guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:feafe5142da7486708697ae3ed8fad1770fcee4d6d0326b56af168acd4a3c174', 'harness.json', '644', '2c201a13f54580ac20615f34a944c2144a2f8cc18e8ee6db188a483e1e0edc46'),
	('sha256:1d50fb966ef94b43cc93299a17c7180cd80e3d4737b48157f6cd2897b7d7a58a', '.antigravity-plugin/plugin.json', '644', '53dfe069edb36fb25693d43f8b154b929efd91e654d649613a20ed120abdc6e5'),
	('sha256:1d50fb966ef94b43cc93299a17c7180cd80e3d4737b48157f6cd2897b7d7a58a', 'rules/claude.md', '644', 'a222ee7474b0b657c72a08ffb24c10ba6918fdf8d5b461bc816e13e7eef1a297'),
	('sha256:3d3560961c2a82ac70b0399f3a2b4ee6324f3b94539a365be882d1fe2a9e9cc1', '.plugin/plugin.json', '644', 'f8db9dc386190fd8a478ccdd270849568823fe172d23f3957968d661665ee080'),
	('sha256:3d3560961c2a82ac70b0399f3a2b4ee6324f3b94539a365be882d1fe2a9e9cc1', 'skills/claude/SKILL.md', '644', 'c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9'),
	('sha256:54f07799eb85e528b2972702c6a4a11330c4629e91383094f2030c3cdf68918f', '.codex-plugin/plugin.json', '644', 'bfae03d8baaa960ae8df74cd60bb23e3cbe28b6b24effe915612e4fb158c0697'),
	('sha256:54f07799eb85e528b2972702c6a4a11330c4629e91383094f2030c3cdf68918f', 'skills/claude/SKILL.md', '644', 'c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9'),
	('sha256:58f71a10f682951ceaeb859d320196c5351d9cf3d4d17e318de9086735c987bd', 'plugin.json', '644', 'f001e1020041c0b2c2a252529a0cfb40fc89360d6c958ff319c382801b7e779c'),
	('sha256:5a45e1cc77e3f98566a3853a3e7209ac78a68159eed03476e4aca73c90fd0b7f', '.claude-plugin/plugin.json', '644', 'e32fff22d8807440c298c7d632db19cc3dc85f38bcb32933f0bc69dc0cafd3de'),
	('sha256:5a45e1cc77e3f98566a3853a3e7209ac78a68159eed03476e4aca73c90fd0b7f', 'skills/claude/SKILL.md', '644', 'c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9'),
	('sha256:5e798e292cc6653f5d3c33572bbe9475a318e015b8c41d1fdfa565dccd609cd7', 'plugin.json', '644', '9a1c8748b8b9deff3584cd2a95d6488048a0b39752441442a3a18ea8a21d6a65'),
	('sha256:5e798e292cc6653f5d3c33572bbe9475a318e015b8c41d1fdfa565dccd609cd7', 'skills/claude/SKILL.md', '644', 'c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9'),
	('sha256:5fa5bc2c5a18d6ff7b468e9e73cd503ea0bf45113601d262f0913928614dd11d', 'harness.json', '644', '97d8ea60c24f2205bf85fc52ac4a6a03cf44e5a98330cf79f8631a449b263787'),
	('sha256:b2c4badc5ac222464ee6af9c61f7a70262ab3b5cec521dfbe55ac803b071ba94', 'GEMINI.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:b2c4badc5ac222464ee6af9c61f7a70262ab3b5cec521dfbe55ac803b071ba94', 'gemini-extension.json', '644', 'fbefd5e0c2e157ba6e9bc8eaed9157335f46d6810ec936df4f49b40d8fc715ad'),
	('sha256:b2c4badc5ac222464ee6af9c61f7a70262ab3b5cec521dfbe55ac803b071ba94', 'policies/house-rules.toml', '644', '4415f128de1d03393af11bc2bb67ec91bb7689db086f3896104385f85e153ee4'),
	('sha256:bbfb0b8317757dd7ce962e11a8f4116d7ba0ad6f8188d21dfd47f133ffd986d0', '.cursor-plugin/plugin.json', '644', '3ab0034d68ccbfbb51bc240d0afa46ac0676c00ebe3bea84c5bfc85e7fcd4b08'),
	('sha256:bbfb0b8317757dd7ce962e11a8f4116d7ba0ad6f8188d21dfd47f133ffd986d0', 'rules/claude.mdc', '644', '368a1406d0350ddb7028958c288ca7add1613fcc4880d27d9305d555dbb064d6'),
	('sha256:db7ce270806603523437ab0ed48a7b3149e95a57046cabab4cbf15ca89dfeba0', '.grok-plugin/plugin.json', '644', '36908faa0fb8b111677ce46d2a96d4003622476b5834fee98566646b0623deaa'),
	('sha256:db7ce270806603523437ab0ed48a7b3149e95a57046cabab4cbf15ca89dfeba0', 'skills/claude/SKILL.md', '644', 'c22c003b10b71dc3408a97903c9df4a8c24484063801c86f22efea5105232dc9'),
	('sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900', 'SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', 'plugin.json', '644', '4d33d91b65505a68cfdf30cad2c28a2694849326f1edb57beb6cb3a8f7ad9933'),
	('sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:40e6ef4190d1a09dbffd010d39277ffb404b7fe8a15b5c352eaea245993eeff2', '.grok-plugin/plugin.json', '644', 'f444710d0a41be977bc8a26a28f680b3087e671b2f3c61ce88891bea0beb98bb'),
	('sha256:40e6ef4190d1a09dbffd010d39277ffb404b7fe8a15b5c352eaea245993eeff2', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:40e6ef4190d1a09dbffd010d39277ffb404b7fe8a15b5c352eaea245993eeff2', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:6d90d02c60cc72c1942746760da533eb7fa1ef046ea7d9226fcf65013a32a93d', 'harness.json', '644', '06ecedd6db6c9970a8642ed80739d507827d28960b015fdfa959e3880c092836'),
	('sha256:76072165f9aae8b1cd6dd90864b3a71e9714e9375fc6f408ec8fc89db9d8c613', 'query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:76072165f9aae8b1cd6dd90864b3a71e9714e9375fc6f408ec8fc89db9d8c613', 'review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:8a216be89c5a5fbf79a6f5facbada513d7be7d271bd76e34e97994419eb06a00', '.codex-plugin/plugin.json', '644', '9b0427163bef99bb68690169cbded9023e20048b5a5fe392ab7f8e0514bed1f3'),
	('sha256:8a216be89c5a5fbf79a6f5facbada513d7be7d271bd76e34e97994419eb06a00', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:8a216be89c5a5fbf79a6f5facbada513d7be7d271bd76e34e97994419eb06a00', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:ac496ab0158862a291048bf68c3840506692107cac0e7f36e3c51b37ae6895b8', 'gemini-extension.json', '644', '50ce1db7ed120ef7b0400fb16e7213b505855877323e81dd4f490b95f17690a0'),
	('sha256:ac496ab0158862a291048bf68c3840506692107cac0e7f36e3c51b37ae6895b8', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:ac496ab0158862a291048bf68c3840506692107cac0e7f36e3c51b37ae6895b8', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:c53baa86374f72775f29cc769dff5d8418928772449368451c9ae3e70cfe4798', '.plugin/plugin.json', '644', '2de240fcb0cf2cf932a962509762cbd8190bbeeb399ccdf492d5847b1def4a11'),
	('sha256:c53baa86374f72775f29cc769dff5d8418928772449368451c9ae3e70cfe4798', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:c53baa86374f72775f29cc769dff5d8418928772449368451c9ae3e70cfe4798', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:c771bd4a79be1602e3a0bbdfdbce40bcd91483b80c7933cd19221037ae66e973', '.antigravity-plugin/plugin.json', '644', 'ebbadaec450ca48184fc821e45ef16055131c593aa7237b51d3351a8b6fa06be'),
	('sha256:c771bd4a79be1602e3a0bbdfdbce40bcd91483b80c7933cd19221037ae66e973', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:c771bd4a79be1602e3a0bbdfdbce40bcd91483b80c7933cd19221037ae66e973', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:dc99b8ff797e7779afcade7375bc52b0729fb9bd14f86c34ffa73f72754ff310', '.claude-plugin/plugin.json', '644', '5ae1a2ab3294d84941c987244a645f4360d146a0768ceac14158fe991a396a34'),
	('sha256:dc99b8ff797e7779afcade7375bc52b0729fb9bd14f86c34ffa73f72754ff310', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:dc99b8ff797e7779afcade7375bc52b0729fb9bd14f86c34ffa73f72754ff310', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:e0cbf7f70ac23b20f0ad4bf465705c9704ffd4485e5bf9b3909c9aea06049b4a', '.cursor-plugin/plugin.json', '644', '0a4af333ac948e0ba37163512f988d294c0cb523a173b09ff8e4651aa6b7eb9f'),
	('sha256:e0cbf7f70ac23b20f0ad4bf465705c9704ffd4485e5bf9b3909c9aea06049b4a', 'skills/query/SKILL.md', '644', '60e90420efdf16f262924c1fc895c15544ae9e15f0593ccbb1a71e354ce8b88d'),
	('sha256:e0cbf7f70ac23b20f0ad4bf465705c9704ffd4485e5bf9b3909c9aea06049b4a', 'skills/review/SKILL.md', '644', '7c32a7fff04ee96f77d5462fc4c98806fe8ce9190f561aa2de3bdcbb82b6e77b'),
	('sha256:3f450b1d0b7bc20286928f83b14b6d34edb5fa31078c96977bce8fcfdd39469b', 'harness.json', '644', 'd59192c50564f3bded047e317d13a0735616e0a509506bdae57cce70217704a0'),
	('sha256:45a993147c4f44f30e572614b2b0f0cbc3aaa855bd8e3ae32f4bf45246599986', '.codex-plugin/plugin.json', '644', '3c1b2080da0558fa799a15f6e12495e53becc5d52773b9386904a6c19afc1802'),
	('sha256:45a993147c4f44f30e572614b2b0f0cbc3aaa855bd8e3ae32f4bf45246599986', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:4e3a05c2cac8bf1fd1822db1697adbc44cc269c51ff4691c37465e2e0c83f7af', '.cursor-plugin/plugin.json', '644', '22597aec3bcfa6e09c5ac39e8fb8285df91a5f9bf501dbd982511b58dd37bbe4'),
	('sha256:4e3a05c2cac8bf1fd1822db1697adbc44cc269c51ff4691c37465e2e0c83f7af', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:5b95303857952b60653427b70d6e26a7b2c47755fdc91a24a5982dc647a00633', '.antigravity-plugin/plugin.json', '644', '57c6e90ab3bb93462a0f826dc49e698f9a088775c3e9bb670bce6c0ec05a6d1a'),
	('sha256:5b95303857952b60653427b70d6e26a7b2c47755fdc91a24a5982dc647a00633', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:6f9561d42980b06e8f655b262551127c46f1c18687f009e9675756a14105c988', 'gemini-extension.json', '644', '912c40f27a8b0bf3399ed99871e412013c81450eecd1c37c0cab09df395a1a3a'),
	('sha256:6f9561d42980b06e8f655b262551127c46f1c18687f009e9675756a14105c988', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:95be34117a6d95280ea66202d999ae8ceac6457486965d2a75f316cdd3e71c88', '.grok-plugin/plugin.json', '644', '06382f51fb777cbb36260974a25a3af0c501a068902f9b3f75b9098237cbdf6d'),
	('sha256:95be34117a6d95280ea66202d999ae8ceac6457486965d2a75f316cdd3e71c88', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:99fb95373845c04efd9f9cbbdd6773c12131a81c168cef6d7060d7a47feb29b4', '.claude-plugin/plugin.json', '644', '3f35ea55b3713dd6fade87804dbd90c9bf0714555860110ba059c4456c5c9cac'),
	('sha256:99fb95373845c04efd9f9cbbdd6773c12131a81c168cef6d7060d7a47feb29b4', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:a667da12739ade322ece38f5eadce9906d68513f16039f64ae2eee7a5597ad96', 'plugin.json', '644', '4de3ab2685368c4826b39fb10275c0bed64e324f4b5f2087b60fea007442fe18'),
	('sha256:a667da12739ade322ece38f5eadce9906d68513f16039f64ae2eee7a5597ad96', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:b701965e8799873c03cd726e4db3f0519684f7703d6d8c4a6bbda35a65b34145', 'private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:bf2a2ec51cdf29b48c05caec3e59f764699b9052dbb8763795de63b4fda08645', '.plugin/plugin.json', '644', '87949f440a8c34bde05adc393ee23ae0b50fee2303bc6d6b69bef373cf348819'),
	('sha256:bf2a2ec51cdf29b48c05caec3e59f764699b9052dbb8763795de63b4fda08645', 'skills/private/SKILL.md', '644', 'ee99a081e256321e23ec54af7d91557a516dcf5c528d390f3db2d426090783c2'),
	('sha256:d9754ec1cdc2afeb1ba05cba789b0f545d6f67d93aabe5e95c247077451949de', '.claude/skills/lint/SKILL.md', '644', '76881f567877f9f5fee7f506de9e59ebe23f0a23c24ae1e326f8959544ba5bbd'),
	('sha256:d9754ec1cdc2afeb1ba05cba789b0f545d6f67d93aabe5e95c247077451949de', '.claude/skills/review/SKILL.md', '644', '5d31ddd178625b2cd62800a5827021d96656ba8b3174aca5ab25e07cab723d8d'),
	('sha256:53888450c8ff7110fb88787cc8b0f616ba3ed4eae0cb4047c2ff16125b199b61', '.agents/skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:53888450c8ff7110fb88787cc8b0f616ba3ed4eae0cb4047c2ff16125b199b61', '.agents/skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:66654203eeea0003c2eca87ad8923272f159b24a698fe4a1277cd14472458d7c', '.claude/skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:66654203eeea0003c2eca87ad8923272f159b24a698fe4a1277cd14472458d7c', '.claude/skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:97938ca4172ddf9deaf85c440c8fb98c2e47f4cb689156069a7dd1f3cb5e8407', '.opencode/skills/lint/SKILL.md', '644', '7738ce2832e26bf449a1029831dcf2bdcafd76570d9bb40944d85fd15dcf92e0'),
	('sha256:97938ca4172ddf9deaf85c440c8fb98c2e47f4cb689156069a7dd1f3cb5e8407', '.opencode/skills/review/SKILL.md', '644', '40e6a34bc20ac542747547bade39f463821365bedb318f50cd3a22eedeb48395'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/settings.json', '644', '3aae3ba16740fd5a567e56f02e7956aaea460e390c739d9c127817da43500754'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.claude/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', '.skillcrib/install.json', '644', 'def973fac26e7b088ecab1552a3c5773f896ae3602abcbd272b82538cdfd5315'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/agents/auditor.md', '644', '5e767b4fc68aabed593bfa4b3bf061bd973a36dee381656ad33eaa1bf8814c69'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/plugins/guard-hooks.js', '644', 'c1c13cb2cc2c0cb624c91330c727c0989d5d3e1ae389737f88a08732626c9cdf'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.opencode/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', '.skillcrib/install.json', '644', 'efc515fe8be713ac80281cbabbf0e09dd804fe609a4c4fe1330b22f7fd8f8a9a'),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', 'opencode.json', '644', '79a168caccbdfd520e2256c5521b0ab8f27d9c7ad33c3ee5ff884e3307db2b56'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.agents/skills/deploy/SKILL.md', '644', '95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.agents/skills/deploy/agents/openai.yaml', '644', 'a1499d95abd8447558c535fe5554adcc3c9b988a0a39264a6283d430effe1e94'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/agents/auditor.toml', '644', 'e86a9f2878b0018ab5a14ea136980a0c98bd4efd4ba2c67da2e553fd8148b1d9'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/config.toml', '644', 'e506747537ce288fc3ad966794e1c3e86508bb0f16407d375d00f4e3ba3d1016'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/hooks.json', '644', '05b809ab53a51f73071e282df88e01060be168683754cb0501fe4bc4ca561d5a'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/.skillcrib/hooks-for-codex.mjs', '644', 'ddc35331a7f885c2cf21655fbb9264ca2e8219d50b89c0f90e2216d2261fd0db'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.codex/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', '.skillcrib/install.json', '644', '39d6eff8287d68f5a5b77a41f1522af426a97bdc899ef44ff04ca8c52c74d059'),
	('sha256:32e5dd7bc58efdc208db05a5c61c1f6b70ade7446d7f6bf2ab50d12f9fcc1bb1', '.claude/settings.json', '644', '123d77869351358875f114f52f5e9953ca41df7dbacd48846cf45ee1675fb74a'),
	('sha256:32e5dd7bc58efdc208db05a5c61c1f6b70ade7446d7f6bf2ab50d12f9fcc1bb1', '.skillcrib/install.json', '644', 'e5a549f4ff29a0b4f9a08b1e0ecc1452f6e1e5120a65b04317d41a356d1d5c02'),
	('sha256:32e5dd7bc58efdc208db05a5c61c1f6b70ade7446d7f6bf2ab50d12f9fcc1bb1', 'CLAUDE.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:edd219b5c91e51a26214c07bd49b35a4c697020ac168f9c12472f464e3135f9f', '.claude/skills/retired/SKILL.md', '644', '91bb266c3f015441db83cc78d52aa14776e9a5470fd98954179170254b0daef2'),
	('sha256:f15ff9def6d615f04c9aac565434eb2d86d6b9264d0f0ee5fdfcdae514e31135', '.claude/CLAUDE.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:f15ff9def6d615f04c9aac565434eb2d86d6b9264d0f0ee5fdfcdae514e31135', '.claude/settings.json', '644', '123d77869351358875f114f52f5e9953ca41df7dbacd48846cf45ee1675fb74a'),
	('sha256:f15ff9def6d615f04c9aac565434eb2d86d6b9264d0f0ee5fdfcdae514e31135', '.skillcrib/install.json', '644', 'a878a303aedb782277f5d7c20f341ba7d5c2ce0e438e9c8fb5359789e9cefaf7'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/agents/auditor.md', '644', '31035b567b3db05e7f7724295cbb9a657a6c3799b80309a4f086e86fce8a4e8c'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/commands/check.toml', '644', '397e2f10054cb4ad8511bcead6e67c67d4a7c475ae11954471dc9a27d34a7724'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/commands/deploy.toml', '644', 'ec71e1428bd887f9ca6aad17c5b4b32a1f2325e47d32b050a99dda854ea7390f'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs', '644', '8597df3a93dfc38354855c930088125822a9539fc9b63fdee0a5c0692d3c082c'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/settings.json', '644', '7d26952f3ce69f7f54dd1c6d1756e58a240b4fcdb289ff3a11d6fca851126057'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.gemini/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', '.skillcrib/install.json', '644', '0050c48e3652e8fe79239a6d762966b3f62f80301137308971b1319b50a87207'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/agents/auditor.agent.md', '644', 'bd535afc9ebdfeacf6c3de827c3c1f99acf2505b14fb6c1d3fd3bd893cc3cda6'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/.skillcrib/hooks-for-copilot_cli.mjs', '644', '3e38223a6969571d64da7e05aaf0c44b2d4a471a526c2c25bd2ba1b258729f73'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/copilot/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/hooks/guard.json', '644', 'dd12f13af3b660a2564f31662f34997293f5d7dcf8e18b1abd4ac191fe10546c'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.github/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', '.skillcrib/install.json', '644', '0466ae58a95c654d132f247c424b20a56dfa92b1117addf5239fb94c37ff3496'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', '.opencode/agents/auditor.md', '644', 'b955a10880a9e2f2e8938502e647e4581db53fe46fe30c7851b7463afa6849c1'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', '.opencode/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', '.opencode/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', '.opencode/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', '.skillcrib/install.json', '644', 'e6fda5544482fbed4dd00e918567bebd70849038c7348e7178337ff000055733'),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', 'opencode.json', '644', '62a0b299dfc4b3393daca423ed5bbcda1432951c8020c0a33288a4be07ad2c97'),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '.codeium/windsurf/mcp_config.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '.skillcrib/install.json', '644', '39db2d97f7f8a738cef6f3ffb788cb17f93a912798dea96db77a051397cdcc74'),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '.windsurf/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '.windsurf/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', '.windsurf/workflows/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '.skillcrib/install.json', '644', '829d93790c23e0c4068db5dc66f8339b53cc04ecda630308821a242e1907f898'),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', '.zed/settings.json', '644', '93b6f11cb120825f9603eaabcae7bc53c08c02ed0a98bb8d318af5824c2f2c67'),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', '.agents/mcp_config.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', '.agents/workflows/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', '.gemini/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', '.gemini/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', '.skillcrib/install.json', '644', 'f508a4eb5b05b1ddad0f859aa33fd99b2f9e9af02ba71ec2a4374e24b56f5915'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/agents/auditor.md', '644', '5e767b4fc68aabed593bfa4b3bf061bd973a36dee381656ad33eaa1bf8814c69'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/kilo.jsonc', '644', '79a168caccbdfd520e2256c5521b0ab8f27d9c7ad33c3ee5ff884e3307db2b56'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/plugins/guard-hooks.js', '644', '065c4a716eaa8068bcda2c1d31547f70d32b425eeb117c6724df22e9d97a9287'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.kilo/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', '.skillcrib/install.json', '644', '21a2230ca3c8da1cb65f574730100d76c14cd2e5ad1995571d0a050e0ba1e111'),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '.hermes/config.yaml', '644', 'dce6b139b9faf20ea88b8a0c7a2eabac8ae376e088cc8c6ce96f380345477df1'),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', '.skillcrib/install.json', '644', '3e86f258141e4e39b5765e45785d2388779588f043ee6d1b952b35d41b23c0ec'),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '.devin/mcp_config.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', '.skillcrib/install.json', '644', 'b205902bae7a8162979f57e6c97c9e5b1e12ea7d79add54bf8d9da33c73986cb'),
	('sha256:72d72a3dfe9f1fe1844daec59244e9b5b29568d401b41bd857b83bdd5c047648', '.skillcrib/install.json', '644', 'd3d06dd14eb5dabe4f344a5fd286bd17f74589a87da76f719a59526b01a81594'),
	('sha256:72d72a3dfe9f1fe1844daec59244e9b5b29568d401b41bd857b83bdd5c047648', 'Library/Application Support/Claude/claude_desktop_config.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', '.amp/settings.json', '644', 'd6301299f199803aeb2ae21921e70fb1cb1c55b3e4c38fc199f158dd0403c2da'),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', '.skillcrib/install.json', '644', '262180fb4545a1128eb83ee9d7ab1f3759fa7511ea4c8a0023ad18a4d8e9f5c1'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/agents/auditor.md', '644', '8a85fc6b11d71e6f011da097e9bffae14fbbd6320fd1680bdfee668fe328248c'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/hooks.json', '644', '78324e740170e2e545b29e38cd2adf23e5cfec0be40bb11095e048eeb1faa20b'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/mcp.json', '644', '3862d4d3d60659d00abd6dd85651ef65a77971e37ff11be7c721d81cb293da2c'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/.skillcrib/hooks-for-cursor.mjs', '644', 'bc2f01c4a9a6933d9159971a4cbb7737c53e312231c59355001a17d318e8e3b5'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.cursor/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', '.skillcrib/install.json', '644', 'c01401ced4f2930af15fc6c88a12c0bcb2378cb86e4b9824e5229e02887caaa7'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/agents/auditor.md', '644', '031cafbc4f3f1b3f3604f3b1e909e19ad4ff2b0499dc3098b692bf0e3c414a5c'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/config.toml', '644', 'e506747537ce288fc3ad966794e1c3e86508bb0f16407d375d00f4e3ba3d1016'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/hooks/guard.json', '644', 'c36c06671c97e60bff67de57b150e819001926a521ff773774959f63927dee91'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/.skillcrib/hooks-for-grok.mjs', '644', '88ef1fe0391eab63a02e51a440e2ae5fe34c703d39c433f0619f1443d9179a17'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.grok/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', '.skillcrib/install.json', '644', '4bc1aa015275a0a0a158e8fb09b2e14d49676c23234de86de3bc1e78dc065b73'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.github/agents/auditor.agent.md', '644', 'bd535afc9ebdfeacf6c3de827c3c1f99acf2505b14fb6c1d3fd3bd893cc3cda6'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.github/prompts/check.prompt.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.github/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.github/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.skillcrib/install.json', '644', '85a8d30220349b125b14b0b2ef650dd7d97a0f234e2983b442e3eb4bf01b57c0'),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', '.vscode/mcp.json', '644', '8ec6acb692aaa18ed4eaa9b2b916f4e127f549ae1323f16b707c50ef53d57170'),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', '.factory/mcp.json', '644', '3862d4d3d60659d00abd6dd85651ef65a77971e37ff11be7c721d81cb293da2c'),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', '.skillcrib/install.json', '644', '34069917316efe969b96546ad132662cd57af35d8192956046c57479967924c6'),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '.junie/mcp/mcp.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '.junie/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '.junie/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '.junie/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', '.skillcrib/install.json', '644', 'dd88d4852ed5e1bec1551502784b2ba66031d5e5321f1251fb64df0ee6aa68ab'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.continue/mcpServers/guard.yaml', '644', '8f5b0a9b0ec365510d75a53e1287523c277a5b58e31b7bd060a23af8e4de99f0'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.continue/prompts/check.md', '644', '7456626d0da4f8818076459206a6cef715395ad223e0aeba0abae8ff3bf4a6d5'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.continue/settings.json', '644', '13a599dd87e48c3d2881f8b3f06fba8bba7d5a3b60b22b93659388bfe8b7512d'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.continue/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.continue/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/install.json', '644', 'd21a4d254cccdc7440e91551beb4dfb411b5437a3d146df1020775fd3f6383a0'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', '.skillcrib/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', '.agents/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', '.config/goose/config.yaml', '644', 'db0beaf6772430cf111bfb66077068facde5692b3ac8c2a625b0ec31ba3c361f'),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', '.skillcrib/install.json', '644', 'e0a8f2a2eb230dcebdef00ae8907d50e57db240e28f561fa644ee073613a5872'),
	('sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', '.skillcrib/install.json', '644', 'f915bbd04b99d324f3708fff642e0a80907751cff6a865d74dc9083b7a8308b6'),
	('sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 'AGENTS.md', '644', 'c4b5469e2a365fdb8acad46799649f4ddb601a2ef569d4c420bebf2dd8c30c80'),
	('sha256:34e92d721229bbe249f6bc6f352828bcea380d578d90947d6bf6f31378fac048', '.cursor/cli.json', '644', '157891cfb12f39aecce67bcf6e93c877f36993649795865e6b82ff597068845a'),
	('sha256:34e92d721229bbe249f6bc6f352828bcea380d578d90947d6bf6f31378fac048', '.cursor/rules/claude.mdc', '644', '368a1406d0350ddb7028958c288ca7add1613fcc4880d27d9305d555dbb064d6'),
	('sha256:34e92d721229bbe249f6bc6f352828bcea380d578d90947d6bf6f31378fac048', '.skillcrib/install.json', '644', 'ab4f6e309e455ece755163ad709ea484c7b9e0efcc0b897079f97d144200f1ea'),
	('sha256:46ab7106ef5b8dbd018ad187f1031b21ea32c684ad2b0d69a38b49a7b16d2293', '.skillcrib/install.json', '644', 'b48c1c600b99d42eee50799bce76127cf1e62843dae0b8ec063cea94b0ce75c3'),
	('sha256:46ab7106ef5b8dbd018ad187f1031b21ea32c684ad2b0d69a38b49a7b16d2293', 'AGENTS.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:46ab7106ef5b8dbd018ad187f1031b21ea32c684ad2b0d69a38b49a7b16d2293', 'opencode.json', '644', '2ab38f1d5df63842a4ce53dc11759d1632ec0ee65dc8e215126f19633006ead3'),
	('sha256:4e37e7bd70145250d4ddfd372e4779df1d2fcd33bb7f2237c56ffc4c417b1f1c', '.grok/config.toml', '644', '78d37a0878184880c6f28ef274c62a4d2b11dc0d8ba533cfeb196063e2d97e90'),
	('sha256:4e37e7bd70145250d4ddfd372e4779df1d2fcd33bb7f2237c56ffc4c417b1f1c', '.grok/rules/claude.md', '644', '172ea34e9be5fbe479d94d2cf2ba35176c0c68956ecbf5e1880c1d58352d4aad'),
	('sha256:4e37e7bd70145250d4ddfd372e4779df1d2fcd33bb7f2237c56ffc4c417b1f1c', '.skillcrib/install.json', '644', '2e63c795552e9137a43f2bfd2516a62ef7d816524725f12804f0129f818dd925'),
	('sha256:5bb2272b2cf586235e1ea0ca36ee7345dd0a101573b09b08e6203c2b25531240', '.kilo/kilo.jsonc', '644', 'c44f1130bb444ca8f9c00ae105a0320bcd35ad5f8bffa956a53b329205447425'),
	('sha256:5bb2272b2cf586235e1ea0ca36ee7345dd0a101573b09b08e6203c2b25531240', '.skillcrib/install.json', '644', '63845586370099b36f8e2528f8aba9e4bdd30dca87a75f0f90d33c62885de751'),
	('sha256:5bb2272b2cf586235e1ea0ca36ee7345dd0a101573b09b08e6203c2b25531240', 'AGENTS.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:7342c459ef94304d283d395c528ce5fdf307f762c416f9635902df2d74a2cbe8', '.skillcrib/install.json', '644', '525ee539fd4a88765550994aa42cd037cae28b07550c7a7617ad8f4301ce8407'),
	('sha256:7342c459ef94304d283d395c528ce5fdf307f762c416f9635902df2d74a2cbe8', 'GEMINI.md', '644', 'c4b5469e2a365fdb8acad46799649f4ddb601a2ef569d4c420bebf2dd8c30c80'),
	('sha256:e1b10bcfdc99af57579ac369b3e8041838dbc6037019befdb65f9cb5a0f81a88', '.skillcrib/install.json', '644', '4bd069856b03cd8e386e8808f11e3f02f8e888ef1edd6b866592964dc2250912'),
	('sha256:e1b10bcfdc99af57579ac369b3e8041838dbc6037019befdb65f9cb5a0f81a88', 'AGENTS.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:e1b10bcfdc99af57579ac369b3e8041838dbc6037019befdb65f9cb5a0f81a88', 'opencode.json', '644', 'c44f1130bb444ca8f9c00ae105a0320bcd35ad5f8bffa956a53b329205447425'),
	('sha256:e3a4a0ea671994026e5f6a15c38b02028e2edd84f015c4032cb02a158775acb9', '.github/copilot-instructions.md', '644', 'c4b5469e2a365fdb8acad46799649f4ddb601a2ef569d4c420bebf2dd8c30c80'),
	('sha256:e3a4a0ea671994026e5f6a15c38b02028e2edd84f015c4032cb02a158775acb9', '.skillcrib/install.json', '644', '0b4dfc357a058f603bd061af4a94bea3adc3b255fc9072bab22e28d4f9b4a8f9'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude.json', '644', '3fefe35ee132c2c6c4bf516fcc6a3bc3f4f75c26a57877c63bd4403699e45af2'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/settings.json', '644', 'c2ec72ca55733602c2d0ee16c5708bfb2677f59d0709931b903aa8de07c78185'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.claude/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', '.skillcrib/install.json', '644', 'ccb1a1b84e357a7c48cee4d09e3d15be599f9e9daab73617edee52bf24f67b73'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.agents/skills/check/SKILL.md', '644', '74ebbb43bd834d7c3b3edc5d09b2aad158a2f4e41cd4e45342b17c97ef429371'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.agents/skills/deploy/SKILL.md', '644', '95a3f8bef5a2a1acfcb19865280d089a8322658c09d1f148a4d11b04039c7fa0'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.agents/skills/deploy/agents/openai.yaml', '644', 'a1499d95abd8447558c535fe5554adcc3c9b988a0a39264a6283d430effe1e94'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.agents/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/agents/auditor.toml', '644', 'e86a9f2878b0018ab5a14ea136980a0c98bd4efd4ba2c67da2e553fd8148b1d9'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/config.toml', '644', 'e506747537ce288fc3ad966794e1c3e86508bb0f16407d375d00f4e3ba3d1016'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/hooks.json', '644', '1417d214b238fc6d1c28d5d5fb7cf99da569db8416ec1f72ae4fb410b9d89a66'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/.skillcrib/hooks-for-codex.mjs', '644', 'ddc35331a7f885c2cf21655fbb9264ca2e8219d50b89c0f90e2216d2261fd0db'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.codex/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', '.skillcrib/install.json', '644', '57b718cc6a2b458cee2fcbfabffd8a00bfd17d58097ed08923516e0914ad6c13'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/agents/auditor.md', '644', '5e767b4fc68aabed593bfa4b3bf061bd973a36dee381656ad33eaa1bf8814c69'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/opencode.json', '644', '79a168caccbdfd520e2256c5521b0ab8f27d9c7ad33c3ee5ff884e3307db2b56'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/plugins/guard-hooks.js', '644', 'c1c13cb2cc2c0cb624c91330c727c0989d5d3e1ae389737f88a08732626c9cdf'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.config/opencode/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', '.skillcrib/install.json', '644', 'a880ba3fe1587e8d97b38e26826cb1894baa921a469cac6a8dcc39cd5c928be8'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/agents/auditor.md', '644', '31035b567b3db05e7f7724295cbb9a657a6c3799b80309a4f086e86fce8a4e8c'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/commands/check.toml', '644', '397e2f10054cb4ad8511bcead6e67c67d4a7c475ae11954471dc9a27d34a7724'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/commands/deploy.toml', '644', 'ec71e1428bd887f9ca6aad17c5b4b32a1f2325e47d32b050a99dda854ea7390f'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/.skillcrib/hooks-for-gemini.mjs', '644', '8597df3a93dfc38354855c930088125822a9539fc9b63fdee0a5c0692d3c082c'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/agents/auditor.md', '644', '63a8e0450449fb59f6fd42ca343f3177ad9f38e128b3f3b93cc6c5a718d1bf6e'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/commands/check.md', '644', '0096e7399545137452c565f11d58177543595840ffbb7c8fb7c33080d269be66'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/guard.sh', '755', 'a7c39ae59314c362da9a5bd830ce467b9e2e784c41dae7687a733bde7c79381a'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/skills/deploy/SKILL.md', '644', '9e58cb2847a4a33d91f2b10661f70d4e2cedb6b4f1a15cfde4a0d5540fedb782'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/packages/guard/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/settings.json', '644', 'd6700166a9e1b12009cb732b08b390a53f26d83254d8c760c364990a733c0141'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.gemini/skills/explain-refusal/SKILL.md', '644', '9d67f432829f0970338fb854d16722f4419e4a05b7afb7e5aaf02c640677db66'),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', '.skillcrib/install.json', '644', 'cbbce996d2bf0ca991f07b96c7789277a2375483f38a04e5fb398938200fceb3'),
	('sha256:e6da21e250910963d71de14f612d527954cdacb098f6e31ffc42316ad739fc08', '.codex/AGENTS.md', '644', 'c4b5469e2a365fdb8acad46799649f4ddb601a2ef569d4c420bebf2dd8c30c80'),
	('sha256:e6da21e250910963d71de14f612d527954cdacb098f6e31ffc42316ad739fc08', '.skillcrib/install.json', '644', 'ab3afe4a729d09d29e6cb11d789c4b3cd4ada44df4aa3250592a3dd85b98520c'),
	('sha256:f38f9f3088c778208806539a7acd10c190882513fa89d09222aa934f96968f9b', '.gemini/GEMINI.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:f38f9f3088c778208806539a7acd10c190882513fa89d09222aa934f96968f9b', '.gemini/policies/house-rules.toml', '644', '4415f128de1d03393af11bc2bb67ec91bb7689db086f3896104385f85e153ee4'),
	('sha256:f38f9f3088c778208806539a7acd10c190882513fa89d09222aa934f96968f9b', '.skillcrib/install.json', '644', '1ee504e845d74e843609ebf4ab65ab3a2aed34b1f9fb7e533f4819e0339edfb2'),
	('sha256:f5c4f447a03fb26e2c4566c718266e085fa6d65fc826314e0fe070ac4523d6a0', '.config/opencode/AGENTS.md', '644', 'd6ba6f423ac228affeed2a4971e74fc779c3f64171e31597825a512c4ae4fca9'),
	('sha256:f5c4f447a03fb26e2c4566c718266e085fa6d65fc826314e0fe070ac4523d6a0', '.config/opencode/opencode.json', '644', 'c44f1130bb444ca8f9c00ae105a0320bcd35ad5f8bffa956a53b329205447425'),
	('sha256:f5c4f447a03fb26e2c4566c718266e085fa6d65fc826314e0fe070ac4523d6a0', '.skillcrib/install.json', '644', '5eb186b3644ca1f7ed53d511327ef40aad984acd8aa06f11e13f9805e142a362');


INSERT INTO public.trees VALUES
	('sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', 3, 264, false),
	('sha256:14718ab3872903ab0147430379b3e59ed0cd1dcea71e6feed047987ece26a4df', 3, 273, false),
	('sha256:60a2c6e302602db83962baae467ab40e1097bf8b699111fa1dd130d2c6b9c16d', 3, 348, false),
	('sha256:6adc8e8629a18754a20069a8df996ce0b0f0afc4c493227a51910a208f81e4f5', 3, 273, false),
	('sha256:78029cbd994fe7d6ca29344fd005e7520a3385703b36676fb3e6275c570b1664', 3, 308, false),
	('sha256:8ad286f74faa2d607a64fdc518454752e2c5a649e28ce55ebd2f97309a96667d', 3, 273, false),
	('sha256:a176dbf82229dfe4de8617866166187f3a992319b322fb130780db8e944d454b', 1, 904, false),
	('sha256:e5ee437aaaa2f9e34658d213d806b51e68d320617e15cbcaca1fc16242fca9f5', 2, 184, false),
	('sha256:e7710edc3f35d7de16b769d56af06a3772f8bd47c5cd9ad36fe911c4dc98e84c', 3, 273, false),
	('sha256:f23fd6becafe4b7717e05e81048f06ae2e63209502b2ace544ec2b5e1061af91', 3, 273, false),
	('sha256:fb7d6ffa04ac349611f76e581aecafb5b9b721dc9e3998a0a86e78190f93723b', 3, 273, false),
	('sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', 3, 264, false),
	('sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', 3, 264, false),
	('sha256:0cdb327b6b9b983efce42cb3ae45c8122f478b64973325491a7e506e4441d9fb', 3, 273, false),
	('sha256:11e0a277a3af807921f1480e9f88e942a053d2fec5f6f18fe549582c64497642', 3, 348, false),
	('sha256:2742e74a16563c86efa9dbe0d86f7d11c31109fdd3c0b2f7cef8e37c6c47b6b5', 3, 273, false),
	('sha256:2bf13017611fd86d88d1d39ba885b6dbfaed3ec3c87ea9d31b5e0fce68e8293e', 2, 184, false),
	('sha256:337e15398c38867578cdd74309999bdbd8fbc603bbbc469d10639bfb94f6a020', 3, 273, false),
	('sha256:48ea9706cd783a3c1533fa67b1f2c5d97c901a46ad468a55924242c3bcbc42e2', 3, 273, false),
	('sha256:497f39bbb98962118ec7ac033d1bb4552bd514c93a085d14a266d5d42ab9d6ba', 3, 308, false),
	('sha256:5fb0b1b4431b3a5e5c11e43a9fe85113aa51cdbf2eb01bd71d55bc6b78394ec7', 3, 273, false),
	('sha256:c5ad69b73af72790b9463eafc2e5b81667141ea9b15af81ad95f3593c804c1ba', 3, 273, false),
	('sha256:cb2288b53fd2c1876147646830f0647152e2285f4d3f2e106133493e74123219', 1, 904, false),
	('sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', 3, 264, false),
	('sha256:33b2c419139c9ac845c47636bcc909785425e02b42575efd3c31c28aa614be74', 3, 273, false),
	('sha256:4643fd6c9c0e73592cc228c6fbacd462df996c8b8c9e4f8f70aec3acc67bf30b', 3, 348, false),
	('sha256:64d941c29ac43c6148948ea6f5338b417f56eb990e56f750ab645fe997b11f57', 3, 273, false),
	('sha256:8cb75d8d97b1a3f356f02cf1e46156d86902e3776607e3f09b51db2001d2ad60', 3, 273, false),
	('sha256:a21ad6eae2659c2d89f69ba57322f1caec9e04d2cbe7de3650b792c54056bde1', 3, 308, false),
	('sha256:be73a1777f006f72cdfb61752d90782ad578cfde215a191a14e89d0f275d6c57', 3, 273, false),
	('sha256:e55823278f7890ce557e5b633104ce99ac1c282ea23ac62646c834e7796ece37', 3, 273, false),
	('sha256:eba6542a2a02c3e0c09b57cfb17faa3a3073e8c660ef8f58fa673006ac875e3f', 2, 184, false),
	('sha256:f56ccfd8426e8afd576b807da0bbb7f76eccb83d5e834db2ca663045ca32b0ba', 3, 273, false),
	('sha256:ffb1739fc4a6a38a0ddaf825260f3ff61e5c92ab2a299d31ad1d387b4b33697e', 1, 904, false),
	('sha256:19e5f5a5c8e1f7ef38b5416ad1e5365eb0e2598d3493aa5aa385232ed9ac6a72', 3, 273, false),
	('sha256:301bc9b526eadfa1e1a96882e02f0f243a8b08e0300559c2c2645dab1c94304d', 3, 273, false),
	('sha256:46be0e52e1a5d4b1acfdef66bf96edb1f5a458c5a7dc5248d3b042a5ec619088', 3, 273, false),
	('sha256:5266ff69449deb2d6b4e898a8e29677cfc3df0bb0fed5a516be2dd4acc6cc1a4', 3, 273, false),
	('sha256:546870fad35fbd2b29b0b72ec4ddc3da2b0bb51b0c21fdece87739759e6c58ee', 3, 348, false),
	('sha256:5868083d60e25e9ee58911aa699569ce3c7057e5bce28f639825f0701e405e42', 3, 273, false),
	('sha256:65b00f9b42eae219212e4a2b145bcbb0ebc87536de26d2dcc94f4ef9349c0fea', 3, 273, false),
	('sha256:79ed5e665e7f25f26b4da9260eb8c925e7497dbca3c0b9d90dc38035ebf209c0', 3, 308, false),
	('sha256:874ae6f7dd4287b097dc74b7d2fa77156ba0ce0130022c5fd695a3f99a145ac9', 2, 184, false),
	('sha256:a37522cdf6e50a925f1a8dac011e649078392c833345b9426227110458451837', 1, 904, false),
	('sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', 3, 264, false),
	('sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', 3, 264, false),
	('sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e', 3, 264, true),
	('sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', 3, 264, false),
	('sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', 8, 938, false),
	('sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', 2, 119, false),
	('sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6', 1, 91, false),
	('sha256:08e6d43e68aeb060f505f0bed63e0a2920ab5e8976ac0752f658e76982493d1a', 2, 241, false),
	('sha256:41f92cb89dc034f15b6fa983cc2c3eaab248959890426e803faaea268cce2cb4', 6, 730, false),
	('sha256:55865ab99d105e8184a143cbc94122effae7ff9c760a529b028ec5323af7d671', 8, 23978, false),
	('sha256:65392e72e5bdba146c9028f1e5e137d3cb3badf00fa12a3eef1e31a8ba7e71a6', 7, 793, false),
	('sha256:7cbb9d52ea8b471a4b2997db87b6efcb478c89cf81fa78e36d3c635457a2006d', 5, 643, false),
	('sha256:a1e2b36173f6962786784f6c5662a4fd6e7d60a97ee0fa64cd5efeb7a83a275b', 9, 23034, false),
	('sha256:add0456c25ea4957a62e7a9b76ec7900f0497a77db5bd8783e5f747267a5636d', 9, 23377, false),
	('sha256:c3bc2dfa49501d4f563a58704a2df201d0450fe0adbc439c5a24a7b48b48817b', 9, 24048, false),
	('sha256:dc0ad4bdf02fd8d2eaee2e5d588fde6a534b6ce190c45ebd5dff01d4f2a1f5cc', 8, 947, false),
	('sha256:df8c7c0fcb0910f8e3020dd2afec7d7840320430c02f2a4d50121c6fd671d1b7', 9, 23931, false),
	('sha256:feafe5142da7486708697ae3ed8fad1770fcee4d6d0326b56af168acd4a3c174', 2, 2353, false),
	('sha256:1d50fb966ef94b43cc93299a17c7180cd80e3d4737b48157f6cd2897b7d7a58a', 2, 166, false),
	('sha256:3d3560961c2a82ac70b0399f3a2b4ee6324f3b94539a365be882d1fe2a9e9cc1', 2, 150, false),
	('sha256:54f07799eb85e528b2972702c6a4a11330c4629e91383094f2030c3cdf68918f', 2, 150, false),
	('sha256:58f71a10f682951ceaeb859d320196c5351d9cf3d4d17e318de9086735c987bd', 1, 134, false),
	('sha256:5a45e1cc77e3f98566a3853a3e7209ac78a68159eed03476e4aca73c90fd0b7f', 2, 150, false),
	('sha256:5e798e292cc6653f5d3c33572bbe9475a318e015b8c41d1fdfa565dccd609cd7', 2, 225, false),
	('sha256:5fa5bc2c5a18d6ff7b468e9e73cd503ea0bf45113601d262f0913928614dd11d', 1, 744, false),
	('sha256:b2c4badc5ac222464ee6af9c61f7a70262ab3b5cec521dfbe55ac803b071ba94', 3, 319, false),
	('sha256:bbfb0b8317757dd7ce962e11a8f4116d7ba0ad6f8188d21dfd47f133ffd986d0', 2, 130, false),
	('sha256:db7ce270806603523437ab0ed48a7b3149e95a57046cabab4cbf15ca89dfeba0', 2, 150, false),
	('sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 0, 0, false),
	('sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900', 1, 100, false),
	('sha256:53888450c8ff7110fb88787cc8b0f616ba3ed4eae0cb4047c2ff16125b199b61', 2, 184, false),
	('sha256:66654203eeea0003c2eca87ad8923272f159b24a698fe4a1277cd14472458d7c', 2, 184, false),
	('sha256:97938ca4172ddf9deaf85c440c8fb98c2e47f4cb689156069a7dd1f3cb5e8407', 2, 184, false),
	('sha256:29a1a4af3e5949dd4baccc0b431c7aa54e6933506d2132eaf9dbd3ca09cc2867', 12, 2533, false),
	('sha256:5251ed91a884315f187508b773711189ef02c12dc61f2d0180c9a0db0c9d4977', 12, 27218, false),
	('sha256:f8ae06347920cd1cfc25bebbaff77cf842fdca8f9ec6fcc607e67d3d462c619c', 14, 25555, false),
	('sha256:32e5dd7bc58efdc208db05a5c61c1f6b70ade7446d7f6bf2ab50d12f9fcc1bb1', 3, 588, false),
	('sha256:edd219b5c91e51a26214c07bd49b35a4c697020ac168f9c12472f464e3135f9f', 1, 91, false),
	('sha256:f15ff9def6d615f04c9aac565434eb2d86d6b9264d0f0ee5fdfcdae514e31135', 3, 596, false),
	('sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', 3, 262, false),
	('sha256:3f450b1d0b7bc20286928f83b14b6d34edb5fa31078c96977bce8fcfdd39469b', 1, 566, false),
	('sha256:45a993147c4f44f30e572614b2b0f0cbc3aaa855bd8e3ae32f4bf45246599986', 2, 218, false),
	('sha256:4e3a05c2cac8bf1fd1822db1697adbc44cc269c51ff4691c37465e2e0c83f7af', 2, 218, false),
	('sha256:5b95303857952b60653427b70d6e26a7b2c47755fdc91a24a5982dc647a00633', 2, 253, false),
	('sha256:6f9561d42980b06e8f655b262551127c46f1c18687f009e9675756a14105c988', 2, 218, false),
	('sha256:95be34117a6d95280ea66202d999ae8ceac6457486965d2a75f316cdd3e71c88', 2, 218, false),
	('sha256:99fb95373845c04efd9f9cbbdd6773c12131a81c168cef6d7060d7a47feb29b4', 2, 218, false),
	('sha256:a667da12739ade322ece38f5eadce9906d68513f16039f64ae2eee7a5597ad96', 2, 293, false),
	('sha256:b701965e8799873c03cd726e4db3f0519684f7703d6d8c4a6bbda35a65b34145', 1, 100, false),
	('sha256:bf2a2ec51cdf29b48c05caec3e59f764699b9052dbb8763795de63b4fda08645', 2, 218, false),
	('sha256:d9754ec1cdc2afeb1ba05cba789b0f545d6f67d93aabe5e95c247077451949de', 2, 184, false),
	('sha256:00b6f69eb62b981fc6040a03dce646f7ed7d8cdf76fd8315d26f4b3746133061', 2, 244, false),
	('sha256:0f2f89f5cbcc9ed7e70a852abbe82d3c640905954243272b061cc4caa110a3bb', 2, 209, false),
	('sha256:21478e9c82621135e0c89d2de0f6e9a07a1cc2e40a5bcd18ee0eef965fc03ae3', 2, 209, false),
	('sha256:40c425cb95c28a4b034065663cf6add473a0b52873191c83500fed8e001f8df7', 1, 91, false),
	('sha256:48cc42f5218fc83b0b7c4b76ebbb7a35f6b109b77d6b4e5394fa0e24e2db8545', 2, 209, false),
	('sha256:98853ddc863041b914188f0941a2ebfa843306f312d73ecf45289bb33aba1104', 2, 209, false),
	('sha256:a6d176962df24b6ac12a226c638aefda5636d44d4bb37fc0ea623db87a24cbd5', 2, 209, false),
	('sha256:bb97d605ac8aa2330edb973eb8568e007efe671beaa521852fd6892d677629a1', 2, 284, false),
	('sha256:d807ccfdb7d0f5fa4dd6816b288474b409dfd006c3e2169a7ea7fdf66c4a2d42', 1, 557, false),
	('sha256:fc3cd4bf38c5bc5bae2c9d4ec618a5859d9bdecb4d0d7b888a05753703aa2ec2', 2, 209, false),
	('sha256:3ac87891d5bfb596d252069545ae6f8c7f9218d496a4fd9572d51d103986818d', 3, 346, false),
	('sha256:40e6ef4190d1a09dbffd010d39277ffb404b7fe8a15b5c352eaea245993eeff2', 3, 271, false),
	('sha256:6d90d02c60cc72c1942746760da533eb7fa1ef046ea7d9226fcf65013a32a93d', 1, 904, false),
	('sha256:76072165f9aae8b1cd6dd90864b3a71e9714e9375fc6f408ec8fc89db9d8c613', 2, 184, false),
	('sha256:8a216be89c5a5fbf79a6f5facbada513d7be7d271bd76e34e97994419eb06a00', 3, 271, false),
	('sha256:ac496ab0158862a291048bf68c3840506692107cac0e7f36e3c51b37ae6895b8', 3, 271, false),
	('sha256:c53baa86374f72775f29cc769dff5d8418928772449368451c9ae3e70cfe4798', 3, 271, false),
	('sha256:c771bd4a79be1602e3a0bbdfdbce40bcd91483b80c7933cd19221037ae66e973', 3, 306, false),
	('sha256:dc99b8ff797e7779afcade7375bc52b0729fb9bd14f86c34ffa73f72754ff310', 3, 271, false),
	('sha256:e0cbf7f70ac23b20f0ad4bf465705c9704ffd4485e5bf9b3909c9aea06049b4a', 3, 271, false),
	('sha256:00dbc9f6dd840d33f2c02b311bee2f3bf75d3ffb0056b5db6f9d46109479645f', 12, 25941, false),
	('sha256:213e2edd17da71407acea8d7da8276dae4cae04cd9b9fab523177ef8d8005254', 13, 26038, false),
	('sha256:2cb6ad1873c64e45517e80b2cfff6995251ca553ce84f8445b57a5f7bc562733', 6, 1535, false),
	('sha256:37176d4a3b72be03e2809f88fdcbd1389283d57f97a829aaeabb5e461d1948d5', 5, 935, false),
	('sha256:37c68326d882e6f8cad9d646eb7d82dfcab9bc966a724aa06357a83e80728fc0', 5, 927, false),
	('sha256:43b85be05d4b59c66231fdaa888f57becfa6015861309951c68086872efe94e6', 5, 915, false),
	('sha256:609113d1cabf5310a5ab11430eed949d1b4f0d0f36f4ee13decef86e07ec080f', 12, 27199, false),
	('sha256:64f40beb97c31527ad961464d40e65fcaa499da81b228061db6c33166a7f903c', 5, 872, false),
	('sha256:684d6a5d5c051e9f49246b03af8bd2b9349adc9c5b4e61916f70a137f1ba5adb', 5, 925, false),
	('sha256:72d72a3dfe9f1fe1844daec59244e9b5b29568d401b41bd857b83bdd5c047648', 2, 675, false),
	('sha256:863bb9884fdd1fed45c35cadbba486b378a21d0dd5412f8bb38ad572f5d3772f', 5, 925, false),
	('sha256:9d4589b435a2a70ac786996ce71b1442ae05e560e577192a599a2a614a5bc91e', 13, 25060, false),
	('sha256:afdf9729881c86b7aa2062f7aaf5e443c35660e5f3249f19d2bb515b9424ad32', 13, 25964, false),
	('sha256:c9e50b163a909b9a1e311365c0781cba042f65842e687bdf808b745c876f7fb1', 6, 1096, false),
	('sha256:cc5766258593e4aed9d57079b0111868b538972e1e2fdfb3ac4edd8b642abb97', 5, 963, false),
	('sha256:e3a7974fda24e0dfc0e02742e1dafe8aef634eb7ce8ce512b60196643fb56bce', 5, 919, false),
	('sha256:fd6b1350743bfa4513e0e9cf00034d53d55bc8d5b8bc7bd4453f1dd5386ada35', 11, 2900, false),
	('sha256:ff407e9275dd3322ef1b0ff64145de6b8a254dc5812d91a4ca0381535c5b2fc8', 5, 999, false),
	('sha256:0d6042f6593d143e3297668ba47914d890baf26730da36df829e5bc6e795cad1', 2, 750, false),
	('sha256:34e92d721229bbe249f6bc6f352828bcea380d578d90947d6bf6f31378fac048', 3, 675, false),
	('sha256:46ab7106ef5b8dbd018ad187f1031b21ea32c684ad2b0d69a38b49a7b16d2293', 3, 682, false),
	('sha256:4e37e7bd70145250d4ddfd372e4779df1d2fcd33bb7f2237c56ffc4c417b1f1c', 3, 306, false),
	('sha256:5bb2272b2cf586235e1ea0ca36ee7345dd0a101573b09b08e6203c2b25531240', 3, 586, false),
	('sha256:7342c459ef94304d283d395c528ce5fdf307f762c416f9635902df2d74a2cbe8', 2, 750, false),
	('sha256:e1b10bcfdc99af57579ac369b3e8041838dbc6037019befdb65f9cb5a0f81a88', 3, 583, false),
	('sha256:e3a4a0ea671994026e5f6a15c38b02028e2edd84f015c4032cb02a158775acb9', 2, 794, false),
	('sha256:309090b750ba767da65918f968e901916492b26e8f09b7d6d5c0e16611aed4b7', 12, 2511, false),
	('sha256:9cc7d1e00ee56ad13b238c04c646b9f1628d2b5dc6e135aae77e1377760c5287', 14, 25467, false),
	('sha256:beacdb859ec36d97c424c373d16ce5138529d1489d0d0b186ff586035344aba8', 12, 27311, false),
	('sha256:cd9eeb57a6f0cb8d8af811d4a301b95028e3300c7d602988f1d9a33e69600732', 12, 25913, false),
	('sha256:e6da21e250910963d71de14f612d527954cdacb098f6e31ffc42316ad739fc08', 2, 764, false),
	('sha256:f38f9f3088c778208806539a7acd10c190882513fa89d09222aa934f96968f9b', 3, 479, false),
	('sha256:f5c4f447a03fb26e2c4566c718266e085fa6d65fc826314e0fe070ac4523d6a0', 3, 617, false);


INSERT INTO public.users VALUES
	('54bcb3da-55c0-4939-aede-fd13c1acace2', 'person', 'admin@example.com', true, 'admin', 'scrypt$32768$8$3$Lw/tVTzTlTpdNhiPVl1Y3g==$dPsKP/0zohzGvaKGKF4As1LZ0OIBcGqHTmmUeuSqhE4=', true, false, NULL, NULL, NULL, '2026-12-26 11:21:08.070508+00'),
	('57e627e0-1e23-4c42-9ab1-6296cc77e212', 'person', 'owner@example.com', true, 'owner', 'scrypt$32768$8$3$RURhPS33JGUMoiEQlOH4Gw==$TFKKzixG37lkseSmTA3lRfh4n4/I6bpmTsde+McYNRw=', false, false, NULL, NULL, NULL, '2026-12-26 11:21:19.569131+00'),
	('17bffc49-014d-4f18-9b7c-ce8bf730d98b', 'person', 'reviewer@example.com', true, 'reviewer', 'scrypt$32768$8$3$TeowSdYd6h8OjeDFd7v5sw==$hk/em+ehUyq/M2ixxc/FLqFBwOwTzIINbtN/x17jaD0=', false, false, NULL, NULL, NULL, '2026-12-26 11:21:23.742514+00'),
	('eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', 'person', 'publisher@example.com', true, 'publisher', 'scrypt$32768$8$3$9wE8V5ENf3CV9X/o4bLsEQ==$7SwPWtY0L09kpqLilQgi82n1S9+gvhj9pURe+bnHDfI=', false, false, NULL, NULL, NULL, '2026-12-26 11:21:27.324716+00'),
	('e17ebb55-ae89-43eb-9263-0d4795b0c449', 'person', 'reader@example.com', true, 'reader', 'scrypt$32768$8$3$FqTkWa9z2e0lqLnzkAHyRQ==$vIVkGV3ncR/gx21O9T3f6cKBn3p0pORsnPuZuNAyXOg=', false, false, NULL, NULL, NULL, '2026-12-26 11:21:30.62033+00'),
	('df5f903b-f05e-4421-ac98-79877fbd3a14', 'service', NULL, false, 'platform/ci', NULL, false, false, NULL, NULL, NULL, '2026-12-26 11:21:36.813139+00'),
	('1b57a881-f513-4102-8c69-e98d0db76a1c', 'service', NULL, false, 'Service account of platform', NULL, false, false, NULL, NULL, NULL, '2026-12-26 11:21:53.767973+00'),
	('f790f008-9384-42af-8d46-37636addabc7', 'person', 'suspended@example.com', true, 'suspended', 'scrypt$32768$8$3$gnIp3mkSsddzww7zo7WNLQ==$ieZ2Tjagdj4pa4Tnj74qDMp+Z9AC2c+vwa2TMoWZ6nI=', false, false, '2026-12-26 11:21:56.775547+00', 'admin', NULL, '2026-12-26 11:21:33.891067+00');


INSERT INTO public.versions VALUES
	('8984434e-5042-41b9-8377-514b5e46f264', 1, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.0.0', NULL, NULL, 'sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296', '{}', 'approved', NULL, '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:39.798988+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:39.531454+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:39.798988+00', NULL, '{"skill":2}', 0, true, true, '{}'),
	('d40ea34c-1b69-4d6e-b780-6d0318b685f6', 2, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.1.0', NULL, NULL, 'sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270', '{54bcb3da-55c0-4939-aede-fd13c1acace2}', 'approved', NULL, '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:42.130647+00', 'df5f903b-f05e-4421-ac98-79877fbd3a14', 'd7949d64-44d1-4fc3-9aea-dfccb5ff7cfe', '2026-12-26 11:21:41.967849+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:42.130647+00', NULL, '{"skill":2}', 0, true, true, '{}'),
	('be42a99d-2782-422f-b420-f3598db1134e', 3, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.2.0', NULL, NULL, 'sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713', '{}', 'yanked', 'It breaks the build.', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:43.160113+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:42.681959+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:42.801147+00', NULL, '{"skill":2}', 0, true, true, '{}'),
	('25256381-1b43-4c56-a2ae-f10df21dfed1', 4, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.3.0', NULL, NULL, 'sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250', '{}', 'revoked', 'It breaks the build.', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:45.52115+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:44.301158+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:44.790119+00', NULL, '{"skill":2}', 0, true, true, '{}'),
	('39a123b4-e119-45e9-8e81-2796a5f8c24a', 5, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.4.0', NULL, NULL, 'sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a', '{}', 'rejected', 'Out of scope.', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:46.499021+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:46.285174+00', NULL, NULL, NULL, '{"skill":2}', 0, true, NULL, '{}'),
	('3aaea13b-3f44-4498-b0fb-935029dc9bd7', 6, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.5.0', NULL, NULL, 'sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f', '{}', 'changes_requested', 'See the comment.', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:47.458114+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:46.963635+00', NULL, NULL, NULL, '{"skill":2}', 0, true, NULL, '{}'),
	('43b36c41-1a1c-4a8b-9743-52952768f3ba', 7, '58208ff6-18b9-4c3d-922c-972103be71cd', '1.6.0', NULL, NULL, 'sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e', '{}', 'purged', 'It held private text.', '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:48.449618+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:48.205168+00', NULL, NULL, NULL, '{}', 0, true, NULL, '{}'),
	('aa230bdf-8517-4761-a576-dfae8ea28760', 8, '58208ff6-18b9-4c3d-922c-972103be71cd', '2.0.0', NULL, NULL, 'sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1', '{}', 'pending', NULL, NULL, NULL, 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:49.039223+00', NULL, NULL, NULL, '{"skill":2}', 0, true, NULL, '{}'),
	('afc7d94d-23cc-483c-b572-d78e970e3c34', 9, '9f7bfaf2-d8e1-4b83-bbbc-ef278b2b7b9b', '1.0.0', NULL, NULL, 'sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad', '{}', 'approved', NULL, '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:50.01929+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:49.899718+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:50.01929+00', NULL, '{"skill":2,"command":1,"agent":1,"hook":1,"mcp":1}', 3, false, false, '{}'),
	('b7df3f45-500d-457e-8637-7ad8f4a9d7e7', 10, '3dfe10c2-2cd8-4861-8c0e-2ef5853cff8c', '0.1.0', 'The files declare no version, so the hub chose 0.1.0.', NULL, 'sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b', '{}', 'approved', NULL, '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:50.585133+00', '54bcb3da-55c0-4939-aede-fd13c1acace2', 'bfc9e763-667d-453a-b931-cbb5064daad4', '2026-12-26 11:21:50.490606+00', '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:50.585133+00', 'The reviewer is away.', '{"instruction":1,"permissions":1}', 0, false, false, '{}'),
	('f1640961-3be3-4958-9d56-47a4196920e8', 11, 'be47327d-4092-4a39-bb1d-09eade75bf50', '0.1.0', 'The files declare no version, so the hub chose 0.1.0.', NULL, 'sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6', '{}', 'approved', NULL, '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:51.52457+00', 'eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72', '0d886027-df2c-49b3-b17b-505cec9f3e10', '2026-12-26 11:21:50.907089+00', '17bffc49-014d-4f18-9b7c-ce8bf730d98b', '2026-12-26 11:21:51.52457+00', NULL, '{"skill":1}', 0, true, true, '{}'),
	('7e05fc0d-2773-42ba-9443-b1bf3442804d', 12, 'e4e0fe2d-b5ac-4658-9c9d-e5bcfa3e1931', '1.0.0', NULL, NULL, 'sha256:25201befdf3c06a234944f935111e28f806e6c34b2d22dcbd65bd74e1f4beaf1', '{}', 'approved', NULL, '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:52.893223+00', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '2026-12-26 11:21:52.617551+00', '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:52.893223+00', NULL, '{"skill":2}', 0, true, true, '{}'),
	('53c58a75-0ccd-4aca-96ff-1c667eec9f41', 13, 'a482b04e-cef4-4c3b-91c1-ed61e66fb03c', '0.1.0', 'The files declare no version, so the hub chose 0.1.0.', NULL, 'sha256:6036497eea3739591b5199fbb5422e76093d3267f604c78c3cae51131eff1900', '{}', 'approved', NULL, '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:53.426442+00', '57e627e0-1e23-4c42-9ab1-6296cc77e212', 'dd7d4dc2-bcee-4f95-b6fc-fdbb078cd3db', '2026-12-26 11:21:53.277166+00', '54bcb3da-55c0-4939-aede-fd13c1acace2', '2026-12-26 11:21:53.426442+00', NULL, '{"skill":1}', 0, true, true, '{}');


INSERT INTO public.webhook_deliveries VALUES
	(1, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'c9f2e455-dd5f-4b79-9eae-79844527f486', 'review.requested', 'platform/lint@1.0.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:39.531Z","data":{"team":"platform","name":"lint","version":"1.0.0","digest":"sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.0.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:40.334Z","milliseconds":120,"status":200}]', '2026-12-26 11:21:39.985154+00'),
	(2, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '8caa895d-d251-4ddb-8365-ca3f1ded1006', 'version.approved', 'platform/lint@1.0.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:39.798Z","data":{"team":"platform","name":"lint","version":"1.0.0","digest":"sha256:1ebfcd4401d309f5246e03f245aaf726f5913058e21d2763db73bb199af49296","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/lint/1.0.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:40.628Z","milliseconds":57,"status":200}]', '2026-12-26 11:21:40.202827+00'),
	(3, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'ad0a7a8e-06a9-41a3-900f-927475d355a3', 'review.requested', 'platform/lint@1.1.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:41.967Z","data":{"team":"platform","name":"lint","version":"1.1.0","digest":"sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270","runCount":0,"actor":{"id":"df5f903b-f05e-4421-ac98-79877fbd3a14","name":"platform/ci"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:43.323Z","milliseconds":62,"status":200}]', '2026-12-26 11:21:43.02675+00'),
	(4, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'f6674eb4-1003-4e9b-b67c-a0055acc778d', 'version.approved', 'platform/lint@1.1.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:42.130Z","data":{"team":"platform","name":"lint","version":"1.1.0","digest":"sha256:8ad309b826ee13bf9df7409d99076bbca288c57057d48794476188d4d87c2270","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/lint/1.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:43.582Z","milliseconds":68,"status":200}]', '2026-12-26 11:21:43.275387+00'),
	(5, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '20ae527f-f561-4753-9b5a-11b659ee72e1', 'review.requested', 'platform/lint@1.2.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:42.681Z","data":{"team":"platform","name":"lint","version":"1.2.0","digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.2.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:43.977Z","milliseconds":94,"status":200}]', '2026-12-26 11:21:43.460444+00'),
	(6, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '093993e2-7dff-4234-9962-0198b1760003', 'version.approved', 'platform/lint@1.2.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:42.801Z","data":{"team":"platform","name":"lint","version":"1.2.0","digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/lint/1.2.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:44.215Z","milliseconds":71,"status":200}]', '2026-12-26 11:21:43.727957+00'),
	(7, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '7dddebc1-7e4c-4a94-966b-31f948e7c83b', 'version.yanked', 'platform/lint@1.2.0', '{"type":"version.yanked","timestamp":"2026-12-26T11:21:43.160Z","data":{"team":"platform","name":"lint","version":"1.2.0","digest":"sha256:e872e55cbe1983c22696c83c5c53e9192ca16e636f64d5e80d1b682cbf203713","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":"It breaks the build.","url":"http://localhost:35221/packages/platform/lint/1.2.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:44.374Z","milliseconds":92,"status":200}]', '2026-12-26 11:21:44.106537+00'),
	(8, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'd5a14bee-dd3f-4980-9386-cf19b98aeea8', 'review.requested', 'platform/lint@1.3.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:44.301Z","data":{"team":"platform","name":"lint","version":"1.3.0","digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.3.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:45.245Z","milliseconds":11,"status":200}]', '2026-12-26 11:21:45.011861+00'),
	(9, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '91f810a1-29f4-4a54-8933-3524194675bf', 'version.approved', 'platform/lint@1.3.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:44.790Z","data":{"team":"platform","name":"lint","version":"1.3.0","digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/lint/1.3.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:45.662Z","milliseconds":47,"status":200}]', '2026-12-26 11:21:45.32191+00'),
	(10, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'da41d834-2796-40f8-b96b-1cf9e14c2f8a', 'version.revoked', 'platform/lint@1.3.0', '{"type":"version.revoked","timestamp":"2026-12-26T11:21:45.521Z","data":{"team":"platform","name":"lint","version":"1.3.0","digest":"sha256:1b1615aba0ab964238d1862860a240fc438da375a8d41ebcd9d44cbd96786250","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":"It breaks the build.","url":"http://localhost:35221/packages/platform/lint/1.3.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:46.037Z","milliseconds":72,"status":200}]', '2026-12-26 11:21:45.921403+00'),
	(11, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '05c7edc2-fcd6-486b-bfe5-b9dffe3fb1c1', 'review.requested', 'platform/lint@1.4.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:46.285Z","data":{"team":"platform","name":"lint","version":"1.4.0","digest":"sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.4.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:47.346Z","milliseconds":10,"status":200}]', '2026-12-26 11:21:47.216649+00'),
	(12, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '2f042253-d98e-4884-ad75-fac9faddd113', 'version.rejected', 'platform/lint@1.4.0', '{"type":"version.rejected","timestamp":"2026-12-26T11:21:46.499Z","data":{"team":"platform","name":"lint","version":"1.4.0","digest":"sha256:97447994c425d8f930ed8fec1d913a212bf9a1304f146da1b7d0bfc45556682a","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":"Out of scope.","url":"http://localhost:35221/packages/platform/lint/1.4.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:47.518Z","milliseconds":74,"status":200}]', '2026-12-26 11:21:47.285135+00'),
	(17, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '2195ab42-9fd2-4ee3-a30c-6deb56e56385', 'review.requested', 'platform/guard@1.0.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:49.899Z","data":{"team":"platform","name":"guard","version":"1.0.0","digest":"sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad","runCount":3,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/guard/1.0.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:50.906Z","milliseconds":22,"status":200}]', '2026-12-26 11:21:50.726144+00'),
	(13, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'e2b1eb06-83ff-4e3b-b327-2948ad6c29a3', 'review.requested', 'platform/lint@1.5.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:46.963Z","data":{"team":"platform","name":"lint","version":"1.5.0","digest":"sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.5.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:47.714Z","milliseconds":40,"status":200}]', '2026-12-26 11:21:47.451177+00'),
	(14, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'ae935099-8a1a-40ae-a490-08a796eae66d', 'version.changes_requested', 'platform/lint@1.5.0', '{"type":"version.changes_requested","timestamp":"2026-12-26T11:21:47.458Z","data":{"team":"platform","name":"lint","version":"1.5.0","digest":"sha256:9610a89c9172ea7f6a3fded9b11172a164b2ab5170ba502c1bd418774ad36f9f","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":"See the comment.","url":"http://localhost:35221/packages/platform/lint/1.5.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:47.988Z","milliseconds":18,"status":200}]', '2026-12-26 11:21:47.821239+00'),
	(15, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '505eb74e-11ee-4fa5-b045-952bfde37e57', 'review.requested', 'platform/lint@1.6.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:48.205Z","data":{"team":"platform","name":"lint","version":"1.6.0","digest":"sha256:012c1fd007f71f6b4a29125e4b78eec03ccb208bf26c907e75cee93ff77db61e","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/1.6.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:49.364Z","milliseconds":62,"status":200}]', '2026-12-26 11:21:49.112244+00'),
	(16, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'fbd6939d-25b3-4cfa-bf63-d9d5fd46c2bc', 'review.requested', 'platform/lint@2.0.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:49.039Z","data":{"team":"platform","name":"lint","version":"2.0.0","digest":"sha256:e688c8d7178b682b1d880a3b35924948575bbabb3449f5b1930a59c048dee7f1","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/lint/2.0.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:49.579Z","milliseconds":35,"status":200}]', '2026-12-26 11:21:49.311824+00'),
	(18, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '108a22a2-0c34-43f7-bf2f-dab0d9d108a1', 'version.approved', 'platform/guard@1.0.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:50.019Z","data":{"team":"platform","name":"guard","version":"1.0.0","digest":"sha256:ffa3c9e2a58c0b589b2b21b8a15d3d3d948a0df17daca265b97b738ddf4d95ad","runCount":3,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/guard/1.0.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:51.034Z","milliseconds":49,"status":200}]', '2026-12-26 11:21:50.871621+00'),
	(19, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '62f6f3f0-0cdc-4171-8d6d-47a6a42a3004', 'review.requested', 'platform/house-rules@0.1.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:50.490Z","data":{"team":"platform","name":"house-rules","version":"0.1.0","digest":"sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b","runCount":0,"actor":{"id":"54bcb3da-55c0-4939-aede-fd13c1acace2","name":"admin"},"reason":null,"url":"http://localhost:35221/review/platform/house-rules/0.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:51.345Z","milliseconds":53,"status":200}]', '2026-12-26 11:21:51.067923+00'),
	(20, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '012e84a3-4666-41d0-8cc0-f0e20969b08c', 'version.approved', 'platform/house-rules@0.1.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:50.585Z","data":{"team":"platform","name":"house-rules","version":"0.1.0","digest":"sha256:485f5b2a37ac2db1ba59c1d8bf2cb8733b1eceec04c55b66c310ff05300bd18b","runCount":0,"actor":{"id":"54bcb3da-55c0-4939-aede-fd13c1acace2","name":"admin"},"reason":null,"url":"http://localhost:35221/packages/platform/house-rules/0.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:51.569Z","milliseconds":89,"status":200}]', '2026-12-26 11:21:51.277936+00'),
	(21, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', 'd3fb88e0-43cc-4f3e-885a-96b484f929b4', 'review.requested', 'platform/retired@0.1.0', '{"type":"review.requested","timestamp":"2026-12-26T11:21:50.907Z","data":{"team":"platform","name":"retired","version":"0.1.0","digest":"sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6","runCount":0,"actor":{"id":"eeb0b783-62a1-4ab9-9ce5-e99a0ae78b72","name":"publisher"},"reason":null,"url":"http://localhost:35221/review/platform/retired/0.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:51.848Z","milliseconds":26,"status":200}]', '2026-12-26 11:21:51.529959+00'),
	(22, 'd06959b9-38bc-4295-8ab5-8e78f7f15dca', '238bd7e0-e084-4e60-aa40-dfa874e11c6e', 'version.approved', 'platform/retired@0.1.0', '{"type":"version.approved","timestamp":"2026-12-26T11:21:51.524Z","data":{"team":"platform","name":"retired","version":"0.1.0","digest":"sha256:351f90fcfedd66eafa72da0a292a7f389b9941cc0a9b816d9b7c3e45ffcb8cd6","runCount":0,"actor":{"id":"17bffc49-014d-4f18-9b7c-ce8bf730d98b","name":"reviewer"},"reason":null,"url":"http://localhost:35221/packages/platform/retired/0.1.0"}}', 'delivered', '[{"at":"2026-12-26T11:21:52.613Z","milliseconds":33,"status":200}]', '2026-12-26 11:21:52.428996+00');


INSERT INTO public.webhooks VALUES
	('d06959b9-38bc-4295-8ab5-8e78f7f15dca', '8c9c1a44-2426-4e44-8411-18824c328461', 'database.Bx7guCVH7J597cYB.8lH2Xkz8JS7dD5-cb1S4gn54C0zk4PI.CjNaPdLi1uCeEGIL29wYcw', 'http://127.0.0.1:39017', '', 'database.TUfyssdYKtKzymI1.y3EWtmyv5yzjnqpi8icYjl76pDd7utofAYxPnV0D9ClzTzG-3RciSZ7fcgyuSCzMnXc.7oEqM0mtbDB8ZpTJxXmG9g', 'json', '{review.requested,version.approved,version.changes_requested,version.rejected,version.yanked,version.revoked}', true, '2026-12-26 11:21:17.857139+00');


SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 5, true);


SELECT pg_catalog.setval('public.announcements_id_seq', 26, true);


SELECT pg_catalog.setval('public.audit_events_id_seq', 83, true);


SELECT pg_catalog.setval('public.evidence_id_seq', 1, false);


SELECT pg_catalog.setval('public.jobs_id_seq', 61, true);


SELECT pg_catalog.setval('public.notices_id_seq', 13, true);


SELECT pg_catalog.setval('public.tag_moves_id_seq', 1, true);


SELECT pg_catalog.setval('public.versions_sequence_seq', 13, true);


SELECT pg_catalog.setval('public.webhook_deliveries_id_seq', 22, true);


ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_version_id_target_note_id_pk PRIMARY KEY (version_id, target, note_id);


ALTER TABLE ONLY public.accepted_findings
    ADD CONSTRAINT accepted_findings_package_id_finding_id_pk PRIMARY KEY (package_id, finding_id);


ALTER TABLE ONLY public.allotted_names
    ADD CONSTRAINT allotted_names_collection_id_kind_name_pk PRIMARY KEY (collection_id, kind, name);


ALTER TABLE ONLY public.allotted_names
    ADD CONSTRAINT allotted_names_one_each UNIQUE (collection_id, kind, package_id, own_name);


ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (version_id);


ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_secret_hash_unique UNIQUE (secret_hash);


ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_version_id_team_id_reviewer_id_pk PRIMARY KEY (version_id, team_id, reviewer_id);


ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (sha256);


ALTER TABLE ONLY public.bundles
    ADD CONSTRAINT bundles_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.change_counter
    ADD CONSTRAINT change_counter_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.collection_entries
    ADD CONSTRAINT collection_entries_collection_id_package_id_pk PRIMARY KEY (collection_id, package_id);


ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.device_logins
    ADD CONSTRAINT device_logins_pkey PRIMARY KEY (code);


ALTER TABLE ONLY public.device_logins
    ADD CONSTRAINT "device_logins_secretHash_unique" UNIQUE (secret_hash);


ALTER TABLE ONLY public.draft_files
    ADD CONSTRAINT draft_files_draft_id_path_pk PRIMARY KEY (draft_id, path);


ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_package_id_user_id_pk PRIMARY KEY (package_id, user_id);


ALTER TABLE ONLY public.group_mappings
    ADD CONSTRAINT group_mappings_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.group_mappings
    ADD CONSTRAINT group_mappings_unique UNIQUE NULLS NOT DISTINCT (source, "group", team_id);


ALTER TABLE ONLY public.hub_settings
    ADD CONSTRAINT hub_settings_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_issuer_subject_pk PRIMARY KEY (issuer, subject);


ALTER TABLE ONLY public.integration_health
    ADD CONSTRAINT integration_health_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.inventory
    ADD CONSTRAINT inventory_version_id_position_pk PRIMARY KEY (version_id, "position");


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_secret_hash_unique UNIQUE (secret_hash);


ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_key_unique UNIQUE (key);


ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.last_looks
    ADD CONSTRAINT last_looks_user_id_package_id_pk PRIMARY KEY (user_id, package_id);


ALTER TABLE ONLY public.mail_preferences
    ADD CONSTRAINT mail_preferences_pkey PRIMARY KEY (user_id);


ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_team_id_user_id_pk PRIMARY KEY (team_id, user_id);


ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.password_resets
    ADD CONSTRAINT password_resets_pkey PRIMARY KEY (secret_hash);


ALTER TABLE ONLY public.provenance
    ADD CONSTRAINT provenance_pkey PRIMARY KEY (version_id);


ALTER TABLE ONLY public.pull_keys
    ADD CONSTRAINT pull_keys_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.pull_keys
    ADD CONSTRAINT pull_keys_secret_hash_unique UNIQUE (secret_hash);


ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pulls_bundle_id_collection_id_credential_day_pk PRIMARY KEY (bundle_id, collection_id, credential, day);


ALTER TABLE ONLY public.refreshes
    ADD CONSTRAINT refreshes_collection_id_credential_scope_pk PRIMARY KEY (collection_id, credential, scope);


ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_version_id_tool_attached_by_pk PRIMARY KEY (version_id, tool, attached_by);


ALTER TABLE ONLY public.scim_group_members
    ADD CONSTRAINT scim_group_members_group_id_user_id_pk PRIMARY KEY (group_id, user_id);


ALTER TABLE ONLY public.scim_groups
    ADD CONSTRAINT scim_groups_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.scim_tokens
    ADD CONSTRAINT scim_tokens_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.scim_tokens
    ADD CONSTRAINT scim_tokens_secret_hash_unique UNIQUE (secret_hash);


ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_pkey PRIMARY KEY (user_id);


ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_pkey PRIMARY KEY (package_id);


ALTER TABLE ONLY public.served_names
    ADD CONSTRAINT served_names_collection_id_target_kind_name_pk PRIMARY KEY (collection_id, target, kind, name);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (key);


ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.tag_moves
    ADD CONSTRAINT tag_moves_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.tags
    ADD CONSTRAINT tags_package_id_name_pk PRIMARY KEY (package_id, name);


ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_slug_unique UNIQUE (slug);


ALTER TABLE ONLY public.tree_files
    ADD CONSTRAINT tree_files_digest_path_pk PRIMARY KEY (digest, path);


ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_pkey PRIMARY KEY (digest);


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email);


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.viewed_files
    ADD CONSTRAINT viewed_files_user_id_package_id_path_pk PRIMARY KEY (user_id, package_id, path);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);


CREATE INDEX analyses_revision_index ON public.analyses USING btree (revision);


CREATE INDEX announcements_batch_index ON public.announcements USING btree (batch);


CREATE INDEX api_tokens_made_with_index ON public.api_tokens USING btree (made_with);


CREATE INDEX api_tokens_user_id_index ON public.api_tokens USING btree (user_id);


CREATE INDEX audit_events_actor_id_id_index ON public.audit_events USING btree (actor_id, id);


CREATE INDEX audit_events_at_index ON public.audit_events USING btree (at);


CREATE INDEX audit_events_digest_index ON public.audit_events USING btree (digest text_pattern_ops);


CREATE INDEX audit_events_team_id_id_index ON public.audit_events USING btree (team_id, id);


CREATE INDEX blobs_leased_until_index ON public.blobs USING btree (leased_until);


CREATE INDEX bundles_digest_index ON public.bundles USING btree (digest);


CREATE UNIQUE INDEX bundles_version_id_target_form_status_index ON public.bundles USING btree (version_id, target, form, status) WHERE (status <> 'superseded'::text);


CREATE INDEX collection_entries_package_id_index ON public.collection_entries USING btree (package_id);


CREATE UNIQUE INDEX collections_team_id_name_index ON public.collections USING btree (team_id, name);


CREATE INDEX comments_thread_id_index ON public.comments USING btree (thread_id);


CREATE INDEX comments_version_id_index ON public.comments USING btree (version_id);


CREATE INDEX drafts_owner_id_index ON public.drafts USING btree (owner_id);


CREATE INDEX evidence_version_id_id_index ON public.evidence USING btree (version_id, id);


CREATE INDEX feedback_version_id_index ON public.feedback USING btree (version_id);


CREATE INDEX follows_user_id_index ON public.follows USING btree (user_id);


CREATE INDEX identities_user_id_index ON public.identities USING btree (user_id);


CREATE INDEX invitations_team_id_index ON public.invitations USING btree (team_id);


CREATE INDEX jobs_run_at_index ON public.jobs USING btree (run_at) WHERE (failed_at IS NULL);


CREATE INDEX memberships_user_id_index ON public.memberships USING btree (user_id);


CREATE INDEX notices_user_id_id_index ON public.notices USING btree (user_id, id);


CREATE INDEX notices_version_id_index ON public.notices USING btree (version_id);


CREATE UNIQUE INDEX packages_team_id_name_index ON public.packages USING btree (team_id, name);


CREATE INDEX packages_updated_at_index ON public.packages USING btree (updated_at);


CREATE INDEX password_resets_user_id_index ON public.password_resets USING btree (user_id);


CREATE INDEX pull_keys_collection_id_index ON public.pull_keys USING btree (collection_id);


CREATE INDEX pull_keys_made_with_index ON public.pull_keys USING btree (made_with);


CREATE INDEX pull_keys_owner_id_index ON public.pull_keys USING btree (owner_id);


CREATE INDEX scim_group_members_user_id_index ON public.scim_group_members USING btree (user_id);


CREATE INDEX scim_users_external_id_index ON public.scim_users USING btree (external_id);


CREATE UNIQUE INDEX scim_users_user_name_index ON public.scim_users USING btree (lower(user_name));


CREATE INDEX search_entries_about_index ON public.search_entries USING gin (about) WITH (gin_pending_list_limit='256');


CREATE INDEX search_entries_everything_index ON public.search_entries USING gin (everything) WITH (gin_pending_list_limit='256');


CREATE INDEX search_entries_names_index ON public.search_entries USING gin (names) WITH (gin_pending_list_limit='256');


CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);


CREATE INDEX sources_due_at_index ON public.sources USING btree (due_at);


CREATE UNIQUE INDEX sources_team_id_url_ref_path_index ON public.sources USING btree (team_id, url, ref, path);


CREATE INDEX tag_moves_package_id_name_id_index ON public.tag_moves USING btree (package_id, name, id);


CREATE INDEX tree_files_sha256_index ON public.tree_files USING btree (sha256);


CREATE UNIQUE INDEX versions_package_id_version_index ON public.versions USING btree (package_id, version);


CREATE INDEX versions_state_index ON public.versions USING btree (state);


CREATE INDEX webhook_deliveries_created_at_index ON public.webhook_deliveries USING btree (created_at);


CREATE INDEX webhook_deliveries_webhook_id_id_index ON public.webhook_deliveries USING btree (webhook_id, id);


CREATE INDEX webhooks_team_id_index ON public.webhooks USING btree (team_id);


CREATE TRIGGER audit_events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();

ALTER TABLE public.audit_events ENABLE ALWAYS TRIGGER audit_events_append_only;


ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_accepted_by_users_id_fk FOREIGN KEY (accepted_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.accepted_findings
    ADD CONSTRAINT accepted_findings_accepted_by_users_id_fk FOREIGN KEY (accepted_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.accepted_findings
    ADD CONSTRAINT accepted_findings_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.allotted_names
    ADD CONSTRAINT allotted_names_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.allotted_names
    ADD CONSTRAINT allotted_names_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_actor_id_users_id_fk FOREIGN KEY (actor_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_made_by_users_id_fk FOREIGN KEY (made_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_made_with_api_tokens_id_fk FOREIGN KEY (made_with) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.api_tokens
    ADD CONSTRAINT api_tokens_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_reviewer_id_users_id_fk FOREIGN KEY (reviewer_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_actor_id_users_id_fk FOREIGN KEY (actor_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.bundles
    ADD CONSTRAINT bundles_digest_trees_digest_fk FOREIGN KEY (digest) REFERENCES public.trees(digest);


ALTER TABLE ONLY public.bundles
    ADD CONSTRAINT bundles_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.collection_entries
    ADD CONSTRAINT collection_entries_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.collection_entries
    ADD CONSTRAINT collection_entries_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.collections
    ADD CONSTRAINT collections_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_author_id_users_id_fk FOREIGN KEY (author_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_thread_id_comments_id_fk FOREIGN KEY (thread_id) REFERENCES public.comments(id);


ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.device_logins
    ADD CONSTRAINT device_logins_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.draft_files
    ADD CONSTRAINT draft_files_draft_id_drafts_id_fk FOREIGN KEY (draft_id) REFERENCES public.drafts(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_base_version_id_versions_id_fk FOREIGN KEY (base_version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_owner_id_users_id_fk FOREIGN KEY (owner_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT drafts_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_bundle_digest_trees_digest_fk FOREIGN KEY (bundle_digest) REFERENCES public.trees(digest);


ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_reported_by_users_id_fk FOREIGN KEY (reported_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_author_id_users_id_fk FOREIGN KEY (author_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_closed_by_users_id_fk FOREIGN KEY (closed_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.follows
    ADD CONSTRAINT follows_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.group_mappings
    ADD CONSTRAINT group_mappings_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.inventory
    ADD CONSTRAINT inventory_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_created_by_users_id_fk FOREIGN KEY (created_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_made_with_api_tokens_id_fk FOREIGN KEY (made_with) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.last_looks
    ADD CONSTRAINT last_looks_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.last_looks
    ADD CONSTRAINT last_looks_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.last_looks
    ADD CONSTRAINT last_looks_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.mail_preferences
    ADD CONSTRAINT mail_preferences_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT memberships_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_actor_id_users_id_fk FOREIGN KEY (actor_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_latest_version_id_versions_id_fk FOREIGN KEY (latest_version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.packages
    ADD CONSTRAINT packages_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.password_resets
    ADD CONSTRAINT password_resets_created_by_users_id_fk FOREIGN KEY (created_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.password_resets
    ADD CONSTRAINT password_resets_made_with_api_tokens_id_fk FOREIGN KEY (made_with) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.password_resets
    ADD CONSTRAINT password_resets_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.provenance
    ADD CONSTRAINT provenance_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES public.sources(id) ON DELETE SET NULL;


ALTER TABLE ONLY public.provenance
    ADD CONSTRAINT provenance_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.pull_keys
    ADD CONSTRAINT pull_keys_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.pull_keys
    ADD CONSTRAINT pull_keys_made_with_api_tokens_id_fk FOREIGN KEY (made_with) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.pull_keys
    ADD CONSTRAINT pull_keys_owner_id_users_id_fk FOREIGN KEY (owner_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pulls_bundle_id_bundles_id_fk FOREIGN KEY (bundle_id) REFERENCES public.bundles(id);


ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pulls_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.pulls
    ADD CONSTRAINT pulls_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.refreshes
    ADD CONSTRAINT refreshes_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_attached_by_users_id_fk FOREIGN KEY (attached_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.scans
    ADD CONSTRAINT scans_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.scim_group_members
    ADD CONSTRAINT scim_group_members_group_id_scim_groups_id_fk FOREIGN KEY (group_id) REFERENCES public.scim_groups(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scim_group_members
    ADD CONSTRAINT scim_group_members_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.scim_tokens
    ADD CONSTRAINT scim_tokens_made_with_api_tokens_id_fk FOREIGN KEY (made_with) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.scim_users
    ADD CONSTRAINT scim_users_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.served_names
    ADD CONSTRAINT served_names_bundle_id_bundles_id_fk FOREIGN KEY (bundle_id) REFERENCES public.bundles(id);


ALTER TABLE ONLY public.served_names
    ADD CONSTRAINT served_names_collection_id_collections_id_fk FOREIGN KEY (collection_id) REFERENCES public.collections(id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_made_by_users_id_fk FOREIGN KEY (made_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


ALTER TABLE ONLY public.tag_moves
    ADD CONSTRAINT tag_moves_moved_by_users_id_fk FOREIGN KEY (moved_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.tag_moves
    ADD CONSTRAINT tag_moves_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.tag_moves
    ADD CONSTRAINT tag_moves_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.tags
    ADD CONSTRAINT tags_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.tags
    ADD CONSTRAINT tags_version_id_versions_id_fk FOREIGN KEY (version_id) REFERENCES public.versions(id);


ALTER TABLE ONLY public.tree_files
    ADD CONSTRAINT tree_files_digest_trees_digest_fk FOREIGN KEY (digest) REFERENCES public.trees(digest);


ALTER TABLE ONLY public.tree_files
    ADD CONSTRAINT tree_files_sha256_blobs_sha256_fk FOREIGN KEY (sha256) REFERENCES public.blobs(sha256);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_approved_by_users_id_fk FOREIGN KEY (approved_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_digest_trees_digest_fk FOREIGN KEY (digest) REFERENCES public.trees(digest);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_state_changed_by_users_id_fk FOREIGN KEY (state_changed_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_submitted_by_users_id_fk FOREIGN KEY (submitted_by) REFERENCES public.users(id);


ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_submitted_with_token_api_tokens_id_fk FOREIGN KEY (submitted_with_token) REFERENCES public.api_tokens(id);


ALTER TABLE ONLY public.viewed_files
    ADD CONSTRAINT viewed_files_package_id_packages_id_fk FOREIGN KEY (package_id) REFERENCES public.packages(id);


ALTER TABLE ONLY public.viewed_files
    ADD CONSTRAINT viewed_files_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_webhook_id_webhooks_id_fk FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_team_id_teams_id_fk FOREIGN KEY (team_id) REFERENCES public.teams(id);


-- PostgreSQL database dump complete
