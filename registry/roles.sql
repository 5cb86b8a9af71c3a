-- What a Supabase project has before any migration. Only registry/serve.sh runs this.
create role anon nologin;
create role authenticated nologin;
create role service_role nologin bypassrls;
alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;

-- The API's own role. It owns none of our tables, so Lite cannot widen their grants as it starts.
create role authenticator login in role anon, authenticated, service_role;
grant create on database postgres to authenticator;

create schema local;
create table local.applied (file text primary key);
