-- Running counts, so that neither the map nor the dashboard ever counts events: of every kind in
-- the galaxy, and of beacons and destructions at each place.
create table public.tallies (
    scope text not null check (scope in ('galaxy', 'place')),
    kind text not null check (octet_length(kind) between 1 and 16),
    -- Empty for the galaxy; otherwise the events' `place`.
    name text not null check (octet_length(name) <= 64),
    total bigint not null,
    primary key (scope, kind, name) include (total)
);

create index tallies_by_rank on public.tallies (scope, kind, total desc, name);

-- The beacons in each system. The story's systems are asked for together, so they keep a page of
-- their own: among thousands of imported ones, each would be a descent of the index. The list bears
-- on speed alone.
create table public.system_tallies (
    name text not null check (octet_length(name) <= 64),
    total bigint not null,
    primary key (name) include (total)
) partition by list (name);

create table registry.story_tallies partition of public.system_tallies for values in (
    'sol', 'alpha-centauri', 'barnard', 'wolf-359', 'sirius', 'epsilon-eridani', 'tau-ceti',
    'trappist-1', 'sagittarius-a', 'andromeda');

-- Every beacon rewrites a row, which needs room. Packed tight, a few thousand systems would also
-- tempt the planner to read them all.
create table registry.imported_tallies partition of public.system_tallies default
    with (fillfactor = 50);

alter table public.tallies enable row level security;
create policy anyone_reads on public.tallies for select to anon using (true);
alter table public.system_tallies enable row level security;
create policy anyone_reads on public.system_tallies for select to anon using (true);
revoke all on public.tallies, public.system_tallies from public, anon, authenticated;
grant select on public.tallies, public.system_tallies to anon;

-- Adds the rows of `changed`, times its argument. Sorting makes all writers lock in one order.
create function registry.tally() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
    insert into public.tallies as tally (scope, kind, name, total)
    select level.scope, counted.kind, level.name, sum(counted.total) * tg_argv[0]::int
    from (select kind, place, count(*) as total from changed group by 1, 2) as counted,
        lateral (values ('galaxy', ''), ('place', place)) as level (scope, name)
    where level.scope = 'galaxy' or kind in ('beacon', 'destroyed')
    group by 1, 2, 3
    order by 1, 2, 3
    on conflict (scope, kind, name) do update set total = tally.total + excluded.total;

    insert into public.system_tallies as tally (name, total)
    select system, count(*) * tg_argv[0]::int from changed where kind = 'beacon'
    group by 1
    order by 1
    on conflict (name) do update set total = tally.total + excluded.total;

    if tg_op <> 'INSERT' then
        delete from public.tallies where total = 0;
        delete from public.system_tallies where total = 0;
    end if;
    return null;
end $$;

revoke all on function registry.tally from public;

create trigger tally_added after insert on public.events
    referencing new table as changed execute function registry.tally('1');

-- These serve the owner, who may remove or reword an event.
create trigger tally_removed after delete on public.events
    referencing old table as changed execute function registry.tally('-1');
create trigger tally_after_change after update on public.events
    referencing new table as changed execute function registry.tally('1');
create trigger tally_before_change after update on public.events
    referencing old table as changed execute function registry.tally('-1');
