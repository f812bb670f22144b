#pragma once

#include <QtCore>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
