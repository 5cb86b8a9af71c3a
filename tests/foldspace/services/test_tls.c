/* Run by with-tls.sh. On Windows it needs a registry of its own, where it installs a certificate.
 */
#include "online.h"

#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>

#include <wincrypt.h>
#endif

static const char *own_port, *other_port;

static http_outcome outcome_of(const char *host, const char *port, const char *trusted) {
    char url[64];
    snprintf(url, sizeof url, "https://%s:%s/reply", host, port);
    http_client *client = http_open(trusted);
    http_call *call = http_send(client, &(http_request){.url = url, .seconds = 60});
    http_outcome result = await_reply(call)->outcome;
    http_release(call);
    http_close(client);
    return result;
}

TEST(a_certificate_must_be_trusted_and_name_the_host) {
    assert_int_equal(outcome_of("localhost", own_port, NULL), HTTP_UNTRUSTED);
    assert_int_equal(outcome_of("localhost", own_port, "other.pem"), HTTP_UNTRUSTED);
    assert_int_equal(outcome_of("localhost", own_port, "own.pem"), HTTP_ANSWERED);
    assert_int_equal(outcome_of("127.0.0.1", own_port, "own.pem"), HTTP_UNTRUSTED);
}

#ifdef _WIN32
TEST(the_systems_certificates_count) {
    size_t size;
    char *bytes = read_whole("other.der", &size);
    HCERTSTORE roots = CertOpenStore(CERT_STORE_PROV_SYSTEM_REGISTRY_A, 0, 0,
                                     CERT_SYSTEM_STORE_CURRENT_USER, "Root");
    assert_true(CertAddEncodedCertificateToStore(roots, X509_ASN_ENCODING, (BYTE *)bytes, size,
                                                 CERT_STORE_ADD_ALWAYS, NULL));
    CertCloseStore(roots, 0);
    free(bytes);
    assert_int_equal(outcome_of("localhost", other_port, NULL), HTTP_ANSWERED);
    assert_int_equal(outcome_of("127.0.0.1", other_port, NULL), HTTP_UNTRUSTED);
}
#endif

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    own_port = argv[1];
    other_port = argv[2];
    const struct CMUnitTest tests[] = {
#ifdef _WIN32 /* first, since Wine reads them only once */
        cmocka_unit_test(the_systems_certificates_count),
#endif
        cmocka_unit_test(a_certificate_must_be_trusted_and_name_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
