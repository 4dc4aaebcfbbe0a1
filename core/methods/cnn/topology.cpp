#include "core/methods/cnn/topology.h"

#include "core/base/error.h"
#include "core/features/features.h"

#include <QRegularExpression>

namespace flamlab {
namespace {

constexpr qint64 maximumWeights = 50'000'000;
constexpr int maximumFilters = 1024;
constexpr qsizetype maximumLayers = 32;

Layer parseLayer(const QString& text) {
    static const QString name = R"(\A%1(?:_?\d*\s*:)?\s*)";
    static const QString size = R"((\d{1,6})\s*[x×]\s*(\d{1,6}))";
    const auto whole = [](const QString& pattern) {
        return QRegularExpression(pattern + R"(\z)", QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression convolution = whole(name.arg('C') + size + R"(\s*\|\s*(\d{1,6}))");
    static const QRegularExpression pooling = whole(name.arg('M') + size);
    static const QRegularExpression dense = whole(name.arg('F') + R"((\d{1,6}))");
    if (const auto found = convolution.match(text); found.hasMatch()) {
        return {Layer::Kind::Convolution, found.captured(1).toInt(), found.captured(2).toInt(), 0,
                found.captured(3).toInt()};
    }
    if (const auto found = pooling.match(text); found.hasMatch()) {
        return {Layer::Kind::MaxPooling, found.captured(1).toInt(), found.captured(2).toInt()};
    }
    if (const auto found = dense.match(text); found.hasMatch()) {
        return {.kind = Layer::Kind::Dense, .outputs = found.captured(1).toInt()};
    }
    throw Error(Text::tr("“%1” is not a layer. Write layers like C: 7x3|10, M: 1x3 or F: 256.").arg(text.left(40)));
}

} // namespace

std::vector<Layer> parseTopology(const QString& text, int patchFrames) {
    QStringList words = text.split(',');
    if (words.size() > maximumLayers) {
        throw Error(Text::tr("A topology may have at most %1 layers.").arg(maximumLayers));
    }
    words.append("F: 1");
    std::vector<Layer> layers;
    Layer input{.frames = patchFrames, .bands = mcmsBands, .outputs = mcmsWindows};
    qint64 weights = 0;
    for (const QString& word : words) {
        Layer layer = parseLayer(word.trimmed());
        layer.inputs = input.outputs;
        layer.dilation = input.dilation;
        if (layer.kind == Layer::Kind::Dense) {
            layer.frames = input.frames;
            layer.bands = input.bands;
        } else if (layer.kind == Layer::Kind::MaxPooling) {
            layer.outputs = layer.inputs;
        }
        if (std::min({layer.frames, layer.bands, layer.outputs}) < 1 || layer.frames > input.frames ||
            layer.bands > input.bands) {
            throw Error(Text::tr("The layer “%1” does not fit: its input has %2 frames and %3 bands.")
                            .arg(word.trimmed())
                            .arg(input.frames)
                            .arg(input.bands));
        }
        if (layer.kind == Layer::Kind::MaxPooling) {
            input.frames /= layer.frames;
            input.bands /= layer.bands;
            input.dilation *= layer.frames;
        } else {
            input.frames -= layer.frames - 1;
            input.bands -= layer.bands - 1;
            input.outputs = layer.outputs;
            weights += qint64{layer.frames} * layer.bands * layer.inputs * layer.outputs;
        }
        if (weights > maximumWeights || (layer.kind == Layer::Kind::Convolution && layer.outputs > maximumFilters)) {
            throw Error(Text::tr("The layer “%1” is too large: the limits are %2 filters, and %3 weights in all.")
                            .arg(word.trimmed())
                            .arg(maximumFilters)
                            .arg(maximumWeights));
        }
        layers.push_back(layer);
    }
    return layers;
}

} // namespace flamlab
