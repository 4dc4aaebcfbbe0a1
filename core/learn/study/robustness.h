#pragma once

#include "core/study/robustness.h"
