/* The ship computer's online voice: chat completions from any OpenAI-compatible server. */
#pragma once

#include "services/services.h"

#define CHAT_SECONDS 12.0

extern const service_kind chat_service;
