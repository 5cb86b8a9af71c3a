-- What commanders have done. Anyone may add a row and read them all; nobody anonymous may change one.
create table public.events (
    -- Made by the game, so that sending an event again adds nothing.
    id uuid primary key,
    -- The order of arrival, which pages are cut by.
    number bigint not null generated always as identity unique,
    created_at timestamptz not null default now(),
    kind text not null,
    callsign text not null,
    -- The ids that the game's universe gives the system and the body, and a name to show.
    system text not null,
    body text not null,
    place text not null,

    constraint id_is_random check (id::text like '________-____-4___-____-____________'),
    constraint number_is_positive check (number > 0),
    constraint created_at_is_finite check (isfinite(created_at)),
    constraint kind_is_known check (
        kind in ('beacon', 'destroyed', 'warp', 'drive', 'sample', 'slingshot', 'arrival')),
    constraint callsign_is_a_short_line check (
        octet_length(callsign) <= 24 and callsign ~ '^[^ ]' and callsign !~ '[\x01-\x1f\x7f-\x9f]'),
    constraint system_is_an_id check (octet_length(system) <= 64 and system ~ '^[a-z0-9-]+$'),
    constraint body_is_an_id check (octet_length(body) <= 64 and body ~ '^[a-z0-9-]+$'),
    constraint place_is_a_short_line check (
        octet_length(place) <= 40 and place ~ '^[^ ]' and place !~ '[\x01-\x1f\x7f-\x9f]')
);

-- The map's list of who has been at one system. It is sorted by time: sorted by number, it
-- would tempt the planner to walk back through all events, looking for that system's.
create index events_by_system on public.events (system, kind, created_at, number);

alter table public.events enable row level security;
create policy anyone_reads on public.events for select to anon using (true);
-- Backdating stays shut out even where a tool has granted every column.
create policy anyone_adds on public.events for insert to anon with check (created_at = now());

-- Supabase grants everything on a new table.
revoke all on public.events from public, anon, authenticated;
revoke all on sequence public.events_number_seq from public, anon, authenticated;
grant select, insert (id, kind, callsign, system, body, place) on public.events to anon;

-- The API serves only `public`, so nothing in here can be called through it.
create schema registry;

-- The game sends its events singly. Holding everyone to that keeps one request from adding a
-- million, and makes a gateway's limit on requests a limit on events.
create function registry.refuse_batches() returns trigger
language plpgsql set search_path = '' as $$
begin
    if exists (select from added offset 1) then
        raise check_violation using message = 'events are added one at a time';
    end if;
    return null;
end $$;

revoke all on function registry.refuse_batches from public;

create trigger refuse_batches after insert on public.events referencing new table as added
    when (current_user = 'anon') execute function registry.refuse_batches();
