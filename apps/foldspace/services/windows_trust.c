#include "services/windows_trust.h"

#include "services/url.h"

#include <string.h>

#define SECURITY_WIN32
#include <schannel.h>
#include <security.h>
#include <wincrypt.h>

static bool is_trusted(const CERT_CONTEXT *certificate, const char *host) {
    wchar_t name[256];
    size_t bracket = host[0] == '[';
    int length = MultiByteToWideChar(CP_UTF8, 0, host + bracket, (int)(strlen(host) - 2 * bracket),
                                     name, 255);
    name[length] = L'\0';
    char *use = szOID_PKIX_KP_SERVER_AUTH;
    CERT_CHAIN_PARA wanted = {.cbSize = sizeof wanted, .RequestedUsage.Usage = {1, &use}};
    const CERT_CHAIN_CONTEXT *chain;
    if (length == 0 || !CertGetCertificateChain(NULL, certificate, NULL, certificate->hCertStore,
                                                &wanted, 0, NULL, &chain)) {
        return false;
    }
    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server = {
        .cbSize = sizeof server, .dwAuthType = AUTHTYPE_SERVER, .pwszServerName = name};
    CERT_CHAIN_POLICY_PARA policy = {.cbSize = sizeof policy, .pvExtraPolicyPara = &server};
    CERT_CHAIN_POLICY_STATUS status = {.cbSize = sizeof status};
    bool judged = CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &status);
    CertFreeCertificateChain(chain);
    return judged && status.dwError == 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl's signature
static int check(void *transfer, char *address, char *own_address, int port, int own_port) {
    (void)address, (void)own_address, (void)port, (void)own_port;
    char *url = NULL;
    url_parts parts;
    struct curl_tlssessioninfo *tls = NULL;
    const CERT_CONTEXT *certificate = NULL;
    curl_easy_getinfo(transfer, CURLINFO_EFFECTIVE_URL, &url);
    curl_easy_getinfo(transfer, CURLINFO_TLS_SSL_PTR, &tls);
    if (!url || !url_read(url, &parts, NULL) || !tls || !tls->internals ||
        QueryContextAttributes(tls->internals, SECPKG_ATTR_REMOTE_CERT_CONTEXT,
                               (void *)&certificate) != SEC_E_OK) {
        return CURL_PREREQFUNC_ABORT;
    }
    bool trusted = is_trusted(certificate, parts.host);
    CertFreeCertificateContext(certificate);
    return trusted ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

void trust_check_before_sending(CURL *transfer) {
    curl_easy_setopt(transfer, CURLOPT_PREREQFUNCTION, check);
    curl_easy_setopt(transfer, CURLOPT_PREREQDATA, transfer);
}
