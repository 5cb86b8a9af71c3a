-- Brings the events up to :rows. A third are among 4,000 imported systems, so that the tallies grow
-- too. TRAPPIST-1, which the map is asked about, is popular at first and then forgotten.
set work_mem = '64MB';
insert into events (id, kind, callsign, system, body, place)
select ('00000000-0000-4000-8000-' || lpad(to_hex(n), 12, '0'))::uuid,
    ('{beacon,beacon,beacon,beacon,warp,warp,destroyed,drive,sample,slingshot,arrival}'::text[])[1 + n % 11],
    'Test ' || n % 9973, system, system || '-' || n % 2, system || ' ' || n % 2
from generate_series((select count(*) + 1 from events)::int, :rows) as n,
    lateral (select case
        when n % 3 = 0 then 'star-' || n::bigint * 7919 / 3 % 4000
        when n % 5 = 0 and n <= 400000 then 'trappist-1'
        else ('{sol,sol,alpha-centauri,barnard,wolf-359,sirius,tau-ceti}'::text[])[1 + n % 7]
    end as system offset 0) as _;
vacuum analyze events, tallies, system_tallies;
