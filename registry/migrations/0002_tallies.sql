-- Running counts, so that neither the map nor the dashboard ever counts events: of every kind in
-- the galaxy, of beacons in each system, and of beacons and destructions at each place.
create table public.tallies (
    scope text not null check (scope in ('galaxy', 'system', 'place')),
    kind text not null check (octet_length(kind) between 1 and 16),
    -- Empty for the galaxy; otherwise the events' column that `scope` names.
    name text not null check (octet_length(name) <= 64),
    total bigint not null,
    primary key (scope, kind, name) include (total)
);

create index tallies_by_rank on public.tallies (scope, kind, total desc, name);

alter table public.tallies enable row level security;
create policy anyone_reads on public.tallies for select to anon using (true);
revoke all on public.tallies from public, anon, authenticated;
grant select on public.tallies to anon;

-- The API serves only `public`, so nothing in here can be called through it.
create schema registry;

-- Adds the rows of `changed`, times its argument. Sorting makes all writers lock in one order.
create function registry.tally() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
    insert into public.tallies as tally (scope, kind, name, total)
    select level.scope, counted.kind, level.name, sum(counted.total) * tg_argv[0]::int
    from (select kind, system, place, count(*) as total from changed group by 1, 2, 3) as counted,
        lateral (values ('galaxy', ''), ('system', system), ('place', place)) as level (scope, name)
    where level.scope = 'galaxy' or kind = 'beacon' or (level.scope, kind) = ('place', 'destroyed')
    group by 1, 2, 3
    order by 1, 2, 3
    on conflict (scope, kind, name) do update set total = tally.total + excluded.total;
    if tg_op <> 'INSERT' then
        delete from public.tallies where total = 0;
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
