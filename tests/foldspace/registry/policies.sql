-- What the anonymous role can and cannot do, asked of PostgreSQL itself. Run by registry/serve.sh psql.
\set ON_ERROR_STOP on
\ir ../../../registry/seed.sql
\ir ../../../registry/seed.sql

create procedure must_fail(statement text, wanted text) language plpgsql as $$
begin
    begin
        execute statement;
    exception when others then
        assert sqlerrm like '%' || wanted || '%', format('%s: %s', statement, sqlerrm);
        return;
    end;
    raise '% was allowed', statement;
end $$;

-- A sound insert, with one column added or changed.
create function adding(name text, value text) returns text language sql as $$
    select format('insert into events (%s) overriding system value values (%s)',
        string_agg(key, ','), string_agg(quote_nullable(field.value), ','))
    from jsonb_each_text(jsonb_build_object('id', gen_random_uuid(), 'kind', 'beacon',
        'callsign', 'Test', 'system', 'sol', 'body', 'mars', 'place', 'Mars', name, value)) as field
$$;

create procedure check_tallies() language plpgsql as $$
begin
    assert not exists (
        select from (table tallies union all select 'system', 'beacon', * from system_tallies) as kept
        full join (
            select scope, kind, name, count(*) from events,
                lateral (values ('galaxy', ''), ('system', system), ('place', place)) as _ (scope, name)
            where scope = 'galaxy' or kind = 'beacon' or (scope, kind) = ('place', 'destroyed')
            group by 1, 2, 3) as counted using (scope, kind, name)
        where total is distinct from count), 'the tallies differ from the events';
end $$;

set role anon;
call must_fail('update events set callsign = ''Other''', 'permission denied');
call must_fail('delete from events', 'permission denied');
call must_fail('truncate events', 'permission denied');
call must_fail(adding('id', '00000000-0000-4000-8000-000000000001') ||
    ' on conflict (id) do update set callsign = ''Other''', 'permission denied');
call must_fail(adding('created_at', '2001-01-01'), 'permission denied');
call must_fail(adding('number', '999999999'), 'permission denied');
call must_fail('select setval(''events_number_seq'', 1)', 'permission denied');
call must_fail('insert into tallies values (''place'', ''beacon'', ''X'', 9)', 'permission denied');
call must_fail('update tallies set total = 9', 'permission denied');
call must_fail('delete from tallies', 'permission denied');
call must_fail('insert into system_tallies values (''x'', 9)', 'permission denied');
call must_fail('update system_tallies set total = 9', 'permission denied');
call must_fail('delete from system_tallies', 'permission denied');
call must_fail('update registry.story_tallies set total = 9', 'permission denied');
call must_fail('insert into events (id, kind, callsign, system, body, place)
    select gen_random_uuid(), kind, callsign, system, body, place from events limit 2', 'one at a time');

do $$
declare
    bad record;
begin
    for bad in values
        ('id', '00000000-0000-0000-0000-000000000000'), ('kind', 'landing'), ('kind', repeat('x', 99999)),
        ('callsign', repeat('x', 25)), ('callsign', repeat('星', 9)), ('callsign', ''), ('callsign', ' '),
        ('callsign', e'a\nb'), ('callsign', e'a\x1b[2J'), ('callsign', e'a\u009b'),
        ('system', repeat('x', 65)), ('system', ''), ('system', 'Sol'), ('system', e'sol\n'),
        ('body', repeat('x', 65)), ('body', ''), ('body', '<b>'),
        ('place', repeat('x', 41)), ('place', ''), ('place', e'a\tb')
    loop
        call must_fail(adding(bad.column1, bad.column2), 'check constraint "' || bad.column1);
        call must_fail(adding(bad.column1, null), 'not-null');
    end loop;

    execute adding('callsign', repeat('星', 8));
    execute adding('callsign', '<b>''"; --');
    execute adding('system', repeat('x', 64));
    execute adding('body', repeat('x', 64));
    execute adding('place', repeat('x', 40));
    execute adding('id', '00000000-0000-4000-8000-000000000001') || ' on conflict (id) do nothing';
    assert (select count(*) from events where created_at = now()) = 5, 'sound rows were lost';
    assert (select count(*) from events) = 14 + 5, 'a row was doubled';
end $$;
call check_tallies();

set role authenticated;
call must_fail(adding('kind', 'warp'), 'permission denied');

-- Row-level security holds by itself, if a tool has granted everything.
reset role;
grant all on all tables in schema public to anon;
set role anon;
call must_fail(adding('created_at', '2001-01-01'), 'row-level security');
call must_fail(adding('created_at', '2999-01-01'), 'row-level security');
call must_fail('insert into tallies values (''place'', ''beacon'', ''X'', 9)', 'row-level security');
call must_fail('insert into system_tallies values (''x'', 9)', 'row-level security');
update events set callsign = 'Other';
delete from events;
update tallies set total = 9;
update system_tallies set total = 9;
do $$ begin
    assert (select count(*) from events where callsign <> 'Other') = 19, 'rows were changed';
end $$;
call check_tallies();

-- The owner moderates, and the counts follow.
reset role;
update events set place = 'Removed' where place = 'Mars';
update events set system = 'host-elsewhere' where system = 'sol';
call check_tallies();
delete from events where id::text like '00000000-0000-4000-8000-%';
call check_tallies();
\echo The policies hold.
