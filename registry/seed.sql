-- Examples, so that a new registry has something to show. Nobody did these things. To remove them:
--     delete from public.events where id::text like '00000000-0000-4000-8000-%';
insert into public.events (id, kind, callsign, system, body, place) values
    ('00000000-0000-4000-8000-000000000001', 'beacon', 'Example 1', 'sol', 'mars', 'Mars'),
    ('00000000-0000-4000-8000-000000000002', 'beacon', 'Example 1', 'sol', 'jupiter', 'Jupiter'),
    ('00000000-0000-4000-8000-000000000003', 'beacon', 'Example 2', 'sol', 'mars', 'Mars'),
    ('00000000-0000-4000-8000-000000000004', 'beacon', 'Example 1', 'sol', 'neptune', 'Neptune'),
    ('00000000-0000-4000-8000-000000000005', 'drive', 'Example 1', 'sol', 'neptune', 'Neptune'),
    ('00000000-0000-4000-8000-000000000006', 'sample', 'Example 1', 'sol', 'sun', 'Sun'),
    ('00000000-0000-4000-8000-000000000007', 'warp', 'Example 1', 'alpha-centauri', 'proxima', 'Alpha Centauri'),
    ('00000000-0000-4000-8000-000000000008', 'beacon', 'Example 1', 'alpha-centauri', 'proxima-b', 'Proxima b'),
    ('00000000-0000-4000-8000-000000000009', 'destroyed', 'Example 1', 'alpha-centauri', 'proxima-d', 'Proxima d'),
    ('00000000-0000-4000-8000-000000000010', 'warp', 'Example 3', 'trappist-1', 'trappist-1', 'TRAPPIST-1'),
    ('00000000-0000-4000-8000-000000000011', 'beacon', 'Example 3', 'trappist-1', 'trappist-1-e', 'TRAPPIST-1 e'),
    ('00000000-0000-4000-8000-000000000012', 'warp', 'Example 1', 'sagittarius-a', 'sagittarius-a', 'Sagittarius A*'),
    ('00000000-0000-4000-8000-000000000013', 'slingshot', 'Example 1', 'sagittarius-a', 'sagittarius-a', 'Sagittarius A*'),
    ('00000000-0000-4000-8000-000000000014', 'arrival', 'Example 1', 'andromeda', 'andromeda', 'Andromeda')
on conflict (id) do nothing;
