// GTF and GFF3 share eight columns, and differ in how the ninth spells its attributes.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/genes/gene_formats.h"
#include "core/io/stream/line_reader.h"

namespace interloci {
namespace {

enum Field : std::size_t { Sequence, Source, Type, Start, End, Score, Strand, Phase, Notes, FieldCount };

/// GFF3 writes its separators within a value as %3B and the like. Escapes of control characters
/// and of bytes beyond ASCII are not decoded.
std::string unescaped(std::string_view value) {
    std::string plain;
    for (std::size_t place = 0; place < value.size(); ++place) {
        unsigned code = 0;
        const char* const digits = &value[place] + 1;
        const bool is_escape = value[place] == '%' && place + 2 < value.size() &&
                               std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 &&
                               code >= ' ' && code <= '~';
        plain += is_escape ? static_cast<char>(code) : value[place];
        place += is_escape ? 2 : 0;
    }
    return plain;
}

class Attributes {
public:
    explicit Attributes(std::string_view text) {
        for (const std::string_view part : split(text, ';')) {
            const std::string_view pair = trim(part);
            const std::size_t gap = pair.find_first_of("= ");
            if (gap == pair.npos) {
                continue;
            }
            is_gff_ = is_gff_ || pair[gap] == '=';
            std::string_view value = trim(pair.substr(gap + 1));
            if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) {
                value = value.substr(1, value.size() - 2);
            }
            pairs_.emplace_back(pair.substr(0, gap), value);
        }
    }

    bool is_gff() const { return is_gff_; }

    /// The value of the first of these keys that has one, or empty.
    std::string first_of(std::initializer_list<std::string_view> keys) const {
        for (const std::string_view key : keys) {
            for (const auto& [name, value] : pairs_) {
                if (name == key && !value.empty()) {
                    return unescaped(value);
                }
            }
        }
        return {};
    }

    /// A list is written with commas, or by repeating the key.
    std::vector<std::string> all_of(std::string_view key) const {
        std::vector<std::string> values;
        for (const auto& [name, value] : pairs_) {
            for (const std::string_view item :
                 name == key ? split(value, ',') : std::vector<std::string_view>()) {
                values.push_back(unescaped(item));
            }
        }
        return values;
    }

private:
    std::vector<std::pair<std::string_view, std::string_view>> pairs_;
    bool is_gff_ = false;
};

/// From "#!genome-build GRCh38.p14" (Ensembl and NCBI), "##genome-build NCBI B36", or GENCODE's
/// "##description: … of the human genome (GRCh38), …", where a lifted file goes on "mapped to GRCh37".
std::string assembly_in(std::string_view comment) {
    std::size_t start = std::string_view::npos;
    if (comment.starts_with("#!genome-build ") || comment.starts_with("##genome-build ")) {
        start = comment.rfind(' ') + 1;
    } else if (comment.starts_with("##description:") || comment.starts_with("#description:")) {
        start = comment.rfind("GRC");
    }
    if (start == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = comment.substr(start);
    return std::string(rest.substr(0, rest.find_first_of(".), ")));
}

class FeatureReader {
public:
    explicit FeatureReader(const std::filesystem::path& path) : reader_(path) {}

    GeneFile read(const Cancellation& cancellation) {
        for (std::string_view line; reader_.next(line) && !line.starts_with("##FASTA");) {
            cancellation.throw_if_requested();
            line = trim(line);
            if (line.starts_with('#')) {
                file_.assembly = file_.assembly.empty() ? assembly_in(line) : file_.assembly;
            } else if (!line.empty() && (has_rows_ || is_feature_line(line))) {
                read_row(split(line, '\t'));
            }
        }
        if (file_.genes.empty()) {
            for (auto& [key, span] : transcripts_) {
                file_.genes.push_back(std::move(span));
            }
        }
        return std::move(file_);
    }

private:
    void read_row(const std::vector<std::string_view>& fields) {
        has_rows_ = true;
        if (fields.size() < FieldCount) {
            throw InputError(
                reader_.path(), reader_.line(),
                Message::tr("The row has %n columns, and GTF and GFF3 have 9, separated by tabs.",
                            "The row has %n column, and GTF and GFF3 have 9, separated by tabs.",
                            static_cast<double>(fields.size())),
                Message::tr("Mend the row. If the file was cut short, copy it again."));
        }
        const std::string_view type = fields[Type];
        if (type == "region") {
            note_chromosome(fields[Sequence], Attributes(fields[Notes]));
        } else if (type == "gene" || type == "pseudogene" || type.ends_with("_gene")) {
            add_gene(fields, Attributes(fields[Notes]));
        } else if (file_.genes.empty()) {
            add_to_transcript(fields, Attributes(fields[Notes]));
        }
    }

    /// NCBI's GFF3 opens each sequence with a row that says which chromosome it is.
    void note_chromosome(std::string_view sequence, const Attributes& attributes) {
        if (const std::string name = attributes.first_of({"chromosome"});
            !name.empty() && attributes.first_of({"genome"}) == "chromosome") {
            chromosomes_.emplace(sequence, name);
        }
    }

    Region span_of(const std::vector<std::string_view>& fields, std::string_view name,
                   const Attributes& attributes) {
        file_.format = Message::verbatim(attributes.is_gff() ? "GFF3" : "GTF");
        const auto named = chromosomes_.find(fields[Sequence]);
        const std::string chrom = named == chromosomes_.end() ? std::string(fields[Sequence]) : named->second;
        return gene_in({chrom, fields[Start], fields[End], name, fields[Strand]}, false, reader_.path(),
                       reader_.line());
    }

    void add_gene(const std::vector<std::string_view>& fields, const Attributes& attributes) {
        const std::string name = attributes.first_of({"gene_name", "Name", "gene", "gene_id", "ID"});
        if (file_.genes.empty()) {
            file_.protein_coding.clear();
        }
        file_.genes.push_back(span_of(fields, name, attributes));
        if (fields[Type] == "protein_coding_gene" ||
            attributes.first_of({"gene_biotype", "gene_type", "biotype"}) == "protein_coding") {
            file_.protein_coding.push_back(name);
        }
        for (const std::string_view key : {"Alias", "gene_synonym", "gene_id"}) {
            for (const std::string& alias : attributes.all_of(key)) {
                file_.aliases.push_back({alias, name});
                if (alias.starts_with("ENS") && alias.find('.') != std::string::npos) {
                    file_.aliases.push_back(
                        {alias.substr(0, alias.find('.')), name});  // Without its version.
                }
            }
        }
    }

    /// UCSC's GTF files have exons and transcripts, and no genes.
    void add_to_transcript(const std::vector<std::string_view>& fields, const Attributes& attributes) {
        const std::string name = attributes.first_of({"gene_name", "gene", "gene_id"});
        const Region part = span_of(fields, name, attributes);
        const std::string key = fmt::format("{}\t{}\t{}\t{}", part.chrom, part.detail, name,
                                            attributes.first_of({"transcript_id", "Parent"}));
        Region& span = transcripts_.try_emplace(key, part).first->second;
        span.start = std::min(span.start, part.start);
        span.end = std::max(span.end, part.end);
        if (fields[Type] == "CDS" && (file_.protein_coding.empty() || file_.protein_coding.back() != name)) {
            file_.protein_coding.push_back(name);
        }
    }

    LineReader reader_;
    GeneFile file_{Message::verbatim("GFF3")};
    bool has_rows_ = false;
    std::map<std::string, std::string, std::less<>> chromosomes_;
    std::map<std::string, Region> transcripts_;
};

}  // namespace

bool is_feature_line(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, '\t');
    return fields.size() >= FieldCount && !parse_integer(fields[Type]) && parse_integer(fields[Start]) &&
           parse_integer(fields[End]) && fields[Strand].size() == 1 &&
           fields[Strand].find_first_of("+-.?") == 0;
}

GeneFile read_gene_features(const std::filesystem::path& path, const Cancellation& cancellation) {
    return FeatureReader(path).read(cancellation);
}

}  // namespace interloci
